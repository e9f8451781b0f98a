// Reads a typed list of whole numbers, where a comma may part two numbers or group the digits of one.
import { ApiError } from "../client/api.js";

const GROUPED = /^[-+]?[1-9]\d{0,2}(,\d{3})+$/;
/** Nobody writes a number as 000 or 050, so such digits are a group of a longer one. */
const PADDED_GROUP = /(^|,)0\d\d(,|$)/;

/** @param {string} detail */
const refusal = (detail) => new ApiError(detail, "invalid", "values");

/** @param {string} word */
function wholeNumber(word) {
  if (PADDED_GROUP.test(word)) throw refusal(`“${word}” looks like a part of a number. Write a thousand as 1000.`);
  if (Number.isSafeInteger(Number(word))) return Number(word);
  throw refusal(`“${word}” is not a whole number that a tree can hold. Try 8, 3, 10.`);
}

/** @param {string} text */
export function numbersIn(text) {
  const words = text.split(/,?[\s;]+|,$/).filter(Boolean);
  const grouped = words.filter((word) => GROUPED.test(word));
  const hasThousands = grouped.some((word) => PADDED_GROUP.test(word));
  if (!hasThousands && grouped.length > 0 && words.length > 1) {
    const [one, several] = ["", ", "].map((comma) => grouped[0].replaceAll(",", comma));
    throw refusal(`“${grouped[0]}” may be one number or several. Write “${one}” or “${several}”.`);
  }
  return words
    .flatMap((word) => (hasThousands && GROUPED.test(word) ? word.replaceAll(",", "") : word.split(",")))
    .filter(Boolean)
    .map(wholeNumber);
}

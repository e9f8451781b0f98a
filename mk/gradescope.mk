# The autograder zip of docs/grading.md.

.PHONY: gradescope

gradescope: ## Write a Gradescope autograder zip for ASSIGNMENT; takes SEED, OPTIONS, SANITIZE, ZIP
	@$(SETUP) build pack
	@$(MAKE) $(QUIETLY) $(BUILD)/puzzled-grade
	@$(PYTHON) grader/platforms/gradescope/pack.py $(BUILD)/puzzled-grade

/* The table of languages. */
#include "grader/submission/languages.h"

#include "grader/submission/files/paths.h"

static const comment_syntax c_comments = {"//", "/*", "*/", .quotes = "\""};
static const comment_syntax go_comments = {"//", "/*", "*/", .quotes = "\"`"};
static const comment_syntax javascript_comments = {"//", "/*", "*/", .quotes = "\"'`"};
static const comment_syntax rust_comments = {"//", "/*", "*/", .nests = true, .quotes = "\""};
static const comment_syntax haskell_comments = {"--", "{-", "-}", .nests = true, .quotes = "\""};
static const comment_syntax python_comments = {"#", .quotes = "\"'", .has_docstrings = true};

#define C_MAIN "(^|\\b(int|void|auto|signed|int32_t)\\s+)main\\s*\\("
#define C_INPUT "\\b(stdin|scanf|getchar|getchar_unlocked|cin|STDIN_FILENO)\\b|\\bread\\(0"

static const language languages[] = {
    {
        "c",
        "C",
        .extensions = WORDS(".c"),
        .header_extensions = WORDS(".h", ".inc"),
        .comments = &c_comments,
        .uses = USES_INCLUDES,
        .main_pattern = C_MAIN,
        .input_pattern = C_INPUT,
        .package = "gcc",
        .build = WORDS("gcc"),
        .run = WORDS("./a.out"),
    },
    {
        "c++",
        "C++",
        .extensions = WORDS(".cpp", ".cc", ".cxx", ".c++", ".C"),
        .header_extensions = WORDS(".h", ".hpp", ".hh", ".hxx", ".tpp", ".ipp", ".inl", ".inc"),
        .comments = &c_comments,
        .uses = USES_INCLUDES,
        .main_pattern = C_MAIN,
        .input_pattern = C_INPUT,
        .package = "g++",
        .build = WORDS("g++", "-std=gnu++20"),
        .run = WORDS("./a.out"),
    },
    {
        "java",
        "Java",
        .extensions = WORDS(".java"),
        .comments = &c_comments,
        .uses = USES_CLASSES,
        .main_pattern = "\\bvoid\\s+main\\s*\\(",
        .input_pattern = "\\bSystem\\.in\\b",
        .module_pattern = "^\\s*(package)\\s+([[:alnum:]_.]+)",
        .package = "default-jdk-headless",
        .build = WORDS("javac", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-proc:none",
                       "-encoding", "UTF-8", "-d", ".classes", "{sources}"),
        .run = WORDS("java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx{heap}", "-Xss64m", "-cp",
                     ".classes:.", "{class}"),
    },
    {
        "python",
        "Python",
        .extensions = WORDS(".py"),
        .comments = &python_comments,
        .uses = USES_IMPORTS,
        .is_script = true,
        .main_pattern = "__name__\\s*==\\s*.__main__",
        .input_pattern = "\\b(stdin|fileinput)\\b|\\binput\\s*\\(|\\b(open|read)\\(0",
        .import_pattern = "\\b(import|from|import_module|__import__)\\b.*",
        .package = "python3",
        .build = WORDS("python3", "-I", "-m", "py_compile", "{sources}"),
        .run = WORDS("python3", "{main}"),
        .environment = WORDS("PYTHONPATH={path}", "PYTHONUTF8=1"),
    },
    {
        "haskell",
        "Haskell",
        .extensions = WORDS(".hs"),
        .comments = &haskell_comments,
        .uses = USES_IMPORTS,
        .main_pattern = "^main\\s*(::|=)",
        .input_pattern = "\\b(stdin|interact|getContents|getLine|readLn)\\b",
        .import_pattern = "^import\\b.*",
        .module_pattern = "^(module)\\s+([[:alnum:]_.]+)",
        .package = "ghc",
        .build = WORDS("ghc", "-v0", "-O", "-outputdir", ".objects", "-main-is", "{module}", "-o",
                       "a.out", "{sources}"),
        .run = WORDS("./a.out"),
    },
    {
        "javascript",
        "JavaScript",
        .extensions = WORDS(".js", ".mjs", ".cjs"),
        .comments = &javascript_comments,
        .uses = USES_IMPORTS,
        .is_script = true,
        .main_pattern = "require\\.main\\b",
        .input_pattern = "\\bstdin\\b|readFileSync\\(0",
        .import_pattern = "\\b(require|import|from)\\b.*",
        .package = "nodejs",
        .build = WORDS("node", "--check", "{main}"),
        .run = WORDS("node", "{main}"),
    },
    {
        "rust",
        "Rust",
        .extensions = WORDS(".rs"),
        .comments = &rust_comments,
        .uses = USES_IMPORTS,
        .main_pattern = "\\bfn\\s+main\\s*\\(",
        .input_pattern = "\\bstdin\\b",
        .import_pattern = "\\b(mod|include)\\b.*",
        .package = "rustc",
        .build =
            WORDS("rustc", "--edition=2021", "--crate-name=program", "-O", "-o", "a.out", "{main}"),
        .run = WORDS("./a.out"),
    },
    {
        "go",
        "Go",
        .extensions = WORDS(".go"),
        .comments = &go_comments,
        .uses = USES_FOLDER,
        .main_pattern = "^func\\s+main\\s*\\(",
        .input_pattern = "\\bos\\.Stdin\\b|\\bfmt\\.Scan",
        .package = "golang-go",
        .build = WORDS("go", "build", "-o", "a.out", "{neighbours}"),
        .run = WORDS("./a.out"),
        .environment = WORDS("GOPROXY=off", "GOTOOLCHAIN=local"),
    },
};

const language *language_at(size_t index) {
    return index < PZ_COUNT(languages) ? &languages[index] : NULL;
}

bool language_has_source(const language *self, const char *path) {
    return words_have(self->extensions, path_extension(path));
}

bool language_has_header(const language *self, const char *path) {
    return words_have(self->header_extensions, path_extension(path));
}

const language *language_of(const char *path) {
    for (size_t i = 0; i < PZ_COUNT(languages); i++) {
        if (language_has_source(&languages[i], path) || language_has_header(&languages[i], path)) {
            return &languages[i];
        }
    }
    return NULL;
}

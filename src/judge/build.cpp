#include "judge/build.h"

#include <algorithm>
#include <utility>

#include "io/files.h"
#include "io/text.h"
#include "judge/lines.h"
#include "support/format.h"
#include "support/message.h"
#include "support/unicode.h"
#include "sweepkit/io/output_file.h"

namespace sweepkit {

/// Each list has spaces between its items.
struct SourceLanguage {
    enum class Kind : std::uint8_t { kC, kNative, kPython, kJava };

    std::string_view name;
    Kind kind;
    std::string_view extensions;  ///< The copy gets the first.
    std::string_view compilers;   ///< The first that is installed is taken.
    std::string_view options;     ///< `@` stands for the source.
    /// A judge lets its user choose among these, so the first that compiles the source is taken.
    std::string_view dialects{};
};

namespace {

using Kind = SourceLanguage::Kind;

constexpr std::size_t kMostSourceBytes = 4 << 20;
constexpr RunLimits kCompilerLimits{.seconds = 120, .output_bytes = 1 << 20};

// Python's check of the syntax also prints the interpreter's own path. That skips the script that a
// version manager puts in PATH, which takes longer to start than Python does.
// clang-format off
constexpr SourceLanguage kSourceLanguages[] = {
    {"C", Kind::kC, ".c", "gcc clang cc", "-O2 -DONLINE_JUDGE -o program.exe @ -lm",
     "-std=gnu17 -std=gnu99 -std=gnu2x"},
    {"C++", Kind::kC, ".cpp .cc .cxx .c++", "g++ clang++ c++", "-O2 -DONLINE_JUDGE -o program.exe @",
     "-std=gnu++17 -std=gnu++2a -std=gnu++11"},
    {"Python", Kind::kPython, ".py", "python3 python pypy3",
     "-Xutf8 -c sys=__import__('sys');sys.tracebacklimit=0;compile(open(sys.argv[1],'rb').read(),sys.argv[1],'exec');print(sys.executable) @"},
    {"Java", Kind::kJava, ".java", "javac", "-g -encoding UTF-8 -d . @"},
    {"Rust", Kind::kNative, ".rs", "rustc", "-O -o program.exe @", "--edition=2021 --edition=2018"},
    {"Go", Kind::kNative, ".go", "go", "build -o program.exe @"},
};
// clang-format on

constexpr std::string_view kSanitizerOptions =
    "-O0 -g -w -DONLINE_JUDGE -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined "
    "-fno-sanitize-recover=all -o sanitized.exe @ -lm";

std::vector<std::string> items_of(std::string_view list) {
    const std::vector<std::string_view> words = words_of(list, SIZE_MAX);
    return {words.begin(), words.end()};
}

std::string read_bytes(const std::string& path) {
    const Input input = Input::file(path);
    Text file(input);
    std::string bytes;
    while (!file.at_end()) {
        const std::string_view part = file.peek(1);
        bytes += part;
        file.skip(std::ssize(part), 0);
    }
    return bytes;
}

const SourceLanguage* language_of(std::string_view path) {
    const std::string_view extension = path.substr(std::min(path.rfind('.'), path.size()));
    for (const SourceLanguage& language : kSourceLanguages) {
        if (!extension.empty() && has_word(language.extensions, lower_case(extension)))
            return &language;
    }
    return nullptr;
}

/// Java wants a file named after its public class.
std::string public_class_of(std::string_view source) {
    for (TextLines lines(source); const std::optional<TextLine> line = lines.next();) {
        std::vector<std::string> words = items_of(trimmed(line->text));
        std::erase(words, "final");
        if (words.size() < 3 || words[0] != "public" || words[1] != "class") continue;
        const std::string name = words[2].substr(0, words[2].find_first_of("{</\\.-@"));
        if (!name.empty()) return name;
    }
    return "Main";
}

/// Finds the compiled class that has main(), by the constants that its file must then hold.
std::string main_class_in(const TemporaryFolder& folder, std::string_view public_class) {
    using namespace std::string_view_literals;
    constexpr std::string_view kExtension = ".class";
    std::string found(public_class);
    for (std::string name : folder.files()) {
        if (!name.ends_with(kExtension)) continue;
        const std::string bytes = read_bytes(folder.path() + '/' + name);
        if (bytes.find("\1\0\4main"sv) == std::string::npos) continue;
        if (bytes.find("([Ljava/lang/String;)V") == std::string::npos) continue;
        name.resize(name.size() - kExtension.size());
        std::replace(name.begin(), name.end(), '/', '.');
        found = name;
        if (('.' + name).ends_with('.' + std::string(public_class))) break;
    }
    return found;
}

std::string replaced(std::string_view text, std::string_view old, std::string_view fresh) {
    std::string result;
    for (std::size_t at = 0; at = text.find(old), at != std::string_view::npos;) {
        result.append(text.substr(0, at)).append(fresh);
        text.remove_prefix(at + old.size());
    }
    return result.append(text);
}

}  // namespace

bool is_source_file(std::string_view path) {
    return language_of(path) != nullptr;
}

bool is_script(const std::string& path) {
    return os::may_run(path) && read_bytes(path).starts_with("#!");
}

Build::Build(std::string path, std::int64_t memory_bytes, GoOn go_on)
    : path_(std::move(path)),
      memory_bytes_(memory_bytes),
      go_on_(std::move(go_on)),
      language_(*language_of(path_)),
      source_(read_whole_text(Input::file(path_), kMostSourceBytes)),
      copy_name_((language_.kind == Kind::kJava ? public_class_of(source_) : "solution") +
                 items_of(language_.extensions).front()) {
    OutputFile copy(folder_.path() + '/' + copy_name_);
    // javac refuses a comment in another encoding, though the judge's would take it.
    copy.write(language_.kind == Kind::kJava ? printable(source_, "\n\t\f") : source_);
    copy.commit();

    std::vector<std::string> dialects = items_of(language_.dialects);
    if (dialects.empty()) dialects.emplace_back();
    for (const std::string& dialect : dialects) {
        const std::string options = options_for(dialect);
        const Run run = compiler_.empty() ? find_compiler(options) : compile(options);
        if (compiler_words_.empty()) compiler_words_ = with_own_path(run.output + run.errors);
        if (!run.succeeded()) continue;
        dialect_ = dialect;
        program_ = program_after(run);
        return;
    }
}

bool Build::needs_sanitizers() const {
    return language_.kind == Kind::kC;
}

std::optional<Program> Build::sanitized() const {
    if (!compile(str_format("{} {}", dialect_, kSanitizerOptions)).succeeded()) return std::nullopt;
    // Judges forgive leaks. A failed assertion gets a stack trace only if abort() is caught.
    return Program{
        {folder_.path() + "/sanitized.exe"},
        folder_.path(),
        {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:color=never",
         "UBSAN_OPTIONS=print_stacktrace=1:color=never"}};
}

std::string Build::with_own_path(std::string_view text) const {
    const std::string bare = replaced(text, folder_.path() + '/', "");
    return replaced(replaced(bare, "./" + copy_name_, copy_name_), copy_name_, path_);
}

std::string Build::options_for(std::string_view dialect) const {
    std::string options = str_format("{} {}", dialect, language_.options);
#ifdef _WIN32
    if (language_.kind == Kind::kC)
        options += str_format(" -Wl,--stack,{}", std::min(memory_bytes_, kMostStackBytes));
#endif
    return options;
}

Run Build::compile(std::string_view options) const {
    Program compiler{items_of(options), folder_.path()};
    std::replace(compiler.words.begin(), compiler.words.end(), std::string("@"), copy_name_);
    compiler.words.insert(compiler.words.begin(), compiler_);
    Run run = run_program(compiler, "", kCompilerLimits, go_on_);
    if (run.end == Run::End::kOutOfTime)
        throw Error(message(Code::kCompilerTooSlow, compiler_, kCompilerLimits.seconds));
    return run;
}

Run Build::find_compiler(std::string_view options) {
    const std::vector<std::string> compilers = items_of(language_.compilers);
    for (const std::string& compiler : compilers) {
        compiler_ = compiler;
        try {
            return compile(options);
        } catch (const Error& error) {
            if (error.code() != "cannot-run") throw;
        }
    }
    throw Error(message(Code::kNoCompiler, printable(path_), language_.name,
                        Data::List(compilers.begin(), compilers.end())));
}

Program Build::program_after(const Run& compiled) const {
    const std::string& folder = folder_.path();
    if (language_.kind == Kind::kPython)
        return {{std::string(trimmed(compiled.output)), copy_name_}, folder};
    if (language_.kind != Kind::kJava) return {{folder + "/program.exe"}, folder};
    // Java has limits of its own, and takes no stack above 1 GiB.
    const std::int64_t mebibytes = std::clamp<std::int64_t>(memory_bytes_ >> 20, 8, 16'384);
    return {{"java", str_format("-Xss{}m", std::min<std::int64_t>(mebibytes / 2, 1024)),
             str_format("-Xmx{}m", mebibytes), "-XX:+UseSerialGC", "-XX:-UsePerfData",
             "-DONLINE_JUDGE=true", "-cp", ".",
             main_class_in(folder_, copy_name_.substr(0, copy_name_.rfind('.')))},
            folder};
}

}  // namespace sweepkit

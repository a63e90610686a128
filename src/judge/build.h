// Building a student's source file as a judge would, with the compilers that the user has.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/program.h"
#include "io/temporary_folder.h"

namespace sweepkit {

struct SourceLanguage;

/// Returns whether a path has the extension of C, C++, Python, Java, Rust or Go.
bool is_source_file(std::string_view path);

/// Returns whether a file is marked as a program, and names its interpreter.
bool is_script(const std::string& path);

/// The source is copied to a temporary folder, where it is built and its program runs. So the
/// program finds no file of the user's beside it, as it would find none at the judge.
class Build {
  public:
    /// `memory_bytes` is the run's limit, which some languages must be told. Throws Error if the
    /// file cannot be read, or no compiler for it is installed.
    Build(std::string path, std::int64_t memory_bytes, GoOn go_on);

    /// Returns nothing if the compiler refused the source.
    [[nodiscard]] const std::optional<Program>& program() const { return program_; }
    [[nodiscard]] const std::string& compiler() const { return compiler_; }
    [[nodiscard]] const std::string& compiler_words() const { return compiler_words_; }

    /// Returns whether the language is C or C++, whose faults show only under the sanitizers.
    [[nodiscard]] bool needs_sanitizers() const;
    /// Builds the program again with AddressSanitizer and UBSan, if the compiler has them.
    [[nodiscard]] std::optional<Program> sanitized() const;

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] const std::string& source() const { return source_; }
    /// The name that the copy has, and that a traceback shows.
    [[nodiscard]] const std::string& copy_name() const { return copy_name_; }
    /// Puts the user's own path in place of the copy's, in a compiler's words or a traceback.
    [[nodiscard]] std::string with_own_path(std::string_view text) const;

  private:
    /// Runs the compiler with these options. Throws Error if it does not end.
    [[nodiscard]] Run compile(std::string_view options) const;
    /// Compiles with the first of the language's compilers that is installed.
    Run find_compiler(std::string_view options);
    [[nodiscard]] std::string options_for(std::string_view dialect) const;
    [[nodiscard]] Program program_after(const Run& compiled) const;

    std::string path_;
    std::int64_t memory_bytes_;
    GoOn go_on_;
    const SourceLanguage& language_;
    std::string source_;
    std::string copy_name_;
    TemporaryFolder folder_;
    std::string compiler_;
    std::string dialect_;
    std::string compiler_words_;
    std::optional<Program> program_;
};

}  // namespace sweepkit

#include "judge/diagnosis.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "judge/lines.h"
#include "support/digits.h"
#include "support/format.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

constexpr std::size_t kNotFound = std::string_view::npos;
constexpr std::string_view kPythonReport = "Traceback (most recent call last):";

/// The words with which each tool begins its report.
constexpr std::string_view kReportStarts[] = {
    "AddressSanitizer: ",     ": runtime error: ", ": Assertion ",
    "terminate called ",      kPythonReport,       "Exception in thread ",
    " panicked at ",          "panic: ",           "has overflowed its stack",
    "goroutine stack exceeds"};

/// The first row whose words are in the head of a report names its fault.
constexpr std::pair<std::string_view, Code> kFaultsByWords[] = {
    {"stack-overflow", Code::kRecursionTooDeep},
    {"RecursionError", Code::kRecursionTooDeep},
    {"StackOverflowError", Code::kRecursionTooDeep},
    {"overflowed its stack", Code::kRecursionTooDeep},
    {"stack exceeds", Code::kRecursionTooDeep},
    {"MemoryError", Code::kMemoryRunsOut},
    {"bad_alloc", Code::kMemoryRunsOut},
    {"out of bounds", Code::kIndexOutside},
    {"out of range", Code::kIndexOutside},
    {"OutOfBounds", Code::kIndexOutside},
    {"out_of_range", Code::kIndexOutside},
    {"buffer-overflow", Code::kIndexOutside},
    {"buffer-underflow", Code::kIndexOutside},
    {"insufficient space", Code::kIndexOutside},
    {"size()", Code::kIndexOutside},
    {"empty()", Code::kContainerEmpty},
    {"pop from", Code::kContainerEmpty},
    {"use-after", Code::kMemoryGone},
    {"double-free", Code::kMemoryGone},
    {"integer overflow", Code::kNumberOverflows},
    {"by zero", Code::kDividesByZero},
    {"without returning a value", Code::kReturnsNoValue},
    {"null pointer", Code::kBadPointer},
    {"NullPointer", Code::kBadPointer},
    {"nil pointer", Code::kBadPointer},
    {"SEGV", Code::kBadPointer},
    {"FileNotFound", Code::kOpensFile},
    {"NoSuchFile", Code::kOpensFile},
    {"kind: NotFound", Code::kOpensFile},
    {"EOFError", Code::kMisreadsInput},
    {"invalid literal for int", Code::kMisreadsInput},
    {"values to unpack", Code::kMisreadsInput},
    {"InputMismatch", Code::kMisreadsInput},
    {"NumberFormat", Code::kMisreadsInput},
    {"ParseIntError", Code::kMisreadsInput},
};

std::string_view first_line_of(std::string_view text) {
    return text.substr(0, text.find('\n'));
}

std::string_view after_first_line(std::string_view text) {
    return text.substr(std::min(first_line_of(text).size() + 1, text.size()));
}

std::optional<std::int64_t> number_at(std::string_view text, std::size_t at) {
    text.remove_prefix(std::min(at, text.size()));
    return parse_number(text.substr(0, text.find_first_not_of("0123456789")));
}

/// Lists the first numbers that follow `place` in a report.
std::vector<std::int64_t> lines_named(std::string_view report, std::string_view place) {
    constexpr std::size_t kMostCalls = 50;
    std::vector<std::int64_t> lines;
    for (std::size_t at = report.find(place); at != kNotFound && lines.size() < kMostCalls;
         at = report.find(place, at + 1)) {
        if (const auto line = number_at(report, at + place.size())) lines.push_back(*line);
    }
    return lines;
}

/// A stack overflows in whichever function comes last, but the fault is the call that repeats.
std::optional<std::int64_t> repeated_line(std::string_view report, std::string_view file) {
    std::vector<std::int64_t> lines = lines_named(report, std::string(file) + ':');
    if (lines.empty()) lines = lines_named(report, str_format("{}\", line ", file));
    if (lines.empty()) return std::nullopt;
    return *std::max_element(lines.begin(), lines.end(), [&](std::int64_t a, std::int64_t b) {
        return lists::count(lines, a) < lists::count(lines, b);
    });
}

/// Python lists the innermost call last, and ends with the exception.
Diagnosis read_python_report(std::string_view report, std::string_view file) {
    const std::string place = str_format("{}\", line ", file);
    const std::size_t at = report.rfind(place);
    Diagnosis diagnosis{Code::kStopsHere};
    if (at != kNotFound) diagnosis.line = number_at(report, at + place.size());
    std::string_view rest = after_first_line(report);
    while (rest.starts_with(' ')) rest = after_first_line(rest);
    diagnosis.detail = first_line_of(rest);
    return diagnosis;
}

/// The other tools list the innermost call first, and begin with the fault. `start` is the place of
/// `marker` in the report's first line.
Diagnosis read_other_report(std::string_view report, std::size_t start, std::string_view marker,
                            std::string_view file) {
    Diagnosis diagnosis{Code::kStopsHere};
    const std::vector<std::int64_t> lines = lines_named(report, std::string(file) + ':');
    if (!lines.empty()) diagnosis.line = lines.front();

    std::string_view head = first_line_of(report.substr(start));
    if (marker.ends_with(": ")) head.remove_prefix(marker.size());
    if (head.starts_with(": ")) head.remove_prefix(2);
    if (head.starts_with("Exception in thread ")) head.remove_prefix(head.find("\" ") + 2);
    // Rust says what is wrong on the line after the place.
    if (head.ends_with(':')) head = first_line_of(after_first_line(report));
    // Addresses differ from run to run, and tell a student nothing.
    for (const std::string_view address : {" on address", " on unknown address", " 0x"})
        head = head.substr(0, head.find(address));
    diagnosis.detail = trimmed(head);
    return diagnosis;
}

}  // namespace

std::optional<Diagnosis> diagnose(std::string_view errors, std::string_view file) {
    const auto* const marker = std::min_element(
        std::begin(kReportStarts), std::end(kReportStarts),
        [&](std::string_view a, std::string_view b) { return errors.find(a) < errors.find(b); });
    const std::size_t start = errors.find(*marker);
    if (start == kNotFound) return std::nullopt;
    const std::size_t line_start = errors.substr(0, start).rfind('\n') + 1;
    const std::string_view report = errors.substr(line_start);
    Diagnosis diagnosis = *marker == kPythonReport
                              ? read_python_report(report, file)
                              : read_other_report(report, start - line_start, *marker, file);
    const std::string head = diagnosis.detail + std::string(first_line_of(report));
    for (const auto& [words, fault] : kFaultsByWords) {
        if (head.find(words) == kNotFound) continue;
        diagnosis.fault = fault;
        break;
    }
    if (diagnosis.fault == Code::kRecursionTooDeep) diagnosis.line = repeated_line(report, file);
    return diagnosis;
}

std::optional<Diagnosis> find_opened_file(std::string_view source) {
    constexpr std::array kOpeners{"open(\"",   "open('",    "open (\"",  "Open(\"",  "File(\"",
                                  "Stream(\"", "Reader(\"", "ifstream ", "ofstream "};
    for (TextLines lines(source); const std::optional<TextLine> line = lines.next();) {
        const std::string_view code = trimmed(line->text.substr(0, line->text.find("//")));
        const auto opens = [&](std::string_view opener) { return code.find(opener) != kNotFound; };
        if (!code.starts_with('#') && lists::any_of(kOpeners, opens))
            return Diagnosis{Code::kOpensFile, line->number};
    }
    return std::nullopt;
}

Message message_for(const Diagnosis& diagnosis, std::string_view path) {
    constexpr std::size_t kMostDetailBytes = 200;
    std::string place = printable(path);
    if (diagnosis.line) place += str_format(":{}", *diagnosis.line);
    if (diagnosis.detail.empty()) return message(Code::kAboutFile, place, diagnosis.fault);
    return message(Code::kFaultInDetail, place, diagnosis.fault,
                   printable(diagnosis.detail.substr(0, kMostDetailBytes)));
}

}  // namespace sweepkit

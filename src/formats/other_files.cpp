// Files of kinds that sweepkit does not read. Their first bytes would pass for a title or a row.
#include <array>

#include "formats/documents.h"
#include "support/digits.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

using namespace std::string_view_literals;

struct FileKind {
    std::string_view signature;  ///< In lower case.
    std::string_view name;
    Code advice;
    std::size_t offset = 0;
};

constexpr std::array kFileKinds{
    FileKind{"\x93numpy", "NumPy .npy", Code::kLoadWithNumpy},
    FileKind{"ii*\0"sv, "TIFF", Code::kSaveAsPng},
    FileKind{"mm\0*"sv, "TIFF", Code::kSaveAsPng},
    FileKind{"ftyphei", "HEIC", Code::kSaveAsPng, 4},
    FileKind{"ftyphev", "HEIC", Code::kSaveAsPng, 4},
    FileKind{"ftypmif1", "HEIC", Code::kSaveAsPng, 4},
    FileKind{"ftypavi", "AVIF", Code::kSaveAsPng, 4},
    FileKind{"<svg", "SVG", Code::kSaveAsPng},
    FileKind{"%pdf-", "PDF", Code::kSaveAsText},
    FileKind{"{\\rtf", "RTF", Code::kSaveAsText},
    FileKind{"<!doctype", "HTML", Code::kSaveAsTextOrUsePage},
    FileKind{"<html", "HTML", Code::kSaveAsTextOrUsePage},
    FileKind{"<table", "HTML", Code::kSaveAsTextOrUsePage},
    FileKind{"<div", "HTML", Code::kSaveAsTextOrUsePage},
    FileKind{"<meta", "HTML", Code::kSaveAsTextOrUsePage},
    FileKind{"<body", "HTML", Code::kSaveAsTextOrUsePage},
    FileKind{"<!--", "HTML", Code::kSaveAsTextOrUsePage},
    FileKind{"<?xml", "XML", Code::kSaveAsText},
    FileKind{"matlab 5.0 mat", "MATLAB .mat", Code::kSaveAsCsv},
    FileKind{"\x89hdf\r\n", "HDF5", Code::kSaveAsCsv},
    FileKind{"par1\x15", "Parquet", Code::kSaveAsCsv},
    FileKind{"7z\xBC\xAF", "7z", Code::kUnpackFirst},
    FileKind{"rar!\x1A", "RAR", Code::kUnpackFirst},
    FileKind{"\x1F\x8B\x08", "gzip", Code::kUnpackFirst},
    FileKind{"\xFD"
             "7zxz",
             "xz", Code::kUnpackFirst},
};

}  // namespace

void refuse_other_kind_of_file(Text& text) {
    constexpr std::size_t kEnough = 256;
    std::string_view start = text.peek(kEnough).substr(0, kEnough);
    if (start.empty() || (is_digit(start[0]) && start[0] != '7')) return;
    const auto refuse = [&](const Message& kind, Code advice) {
        throw Error(message(Code::kOtherKindOfFile, kind, advice),
                    {.source = text.input().name(), .offset = 0});
    };
    const auto has = [&](std::string_view part) {
        return start.find(part) != std::string_view::npos;
    };
    if (start.starts_with("\xD0\xCF\x11\xE0")) refuse(message(Code::kAWorkbook), Code::kSaveAsCsv);
    if (start.starts_with("PK\3\4")) {
        if (has(".npy")) refuse(message(Code::kAFileOf, "NumPy .npz"), Code::kLoadWithNumpy);
        if (has("[Content_Types]") || has("_rels/") || has("docProps/") || has("xl/") ||
            has("mimetype"))
            refuse(message(Code::kAWorkbook), Code::kSaveAsCsv);
        throw Error(message(Code::kZipNotByName), {.source = text.input().name(), .offset = 0});
    }
    if (start.starts_with("\xEF\xBB\xBF")) start.remove_prefix(3);
    if (trimmed(start).starts_with('<')) start = trimmed(start);
    const std::string lower = lower_case(start.substr(0, 16));
    for (const auto& [signature, name, advice, offset] : kFileKinds) {
        if (lower.size() > offset && std::string_view(lower).substr(offset).starts_with(signature))
            refuse(message(Code::kAFileOf, name), advice);
    }
}

}  // namespace sweepkit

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
    Phrase advice;
    std::size_t offset = 0;
};

constexpr std::array kFileKinds{
    FileKind{"\x93numpy", "NumPy .npy", "load-with-numpy"},
    FileKind{"ii*\0"sv, "TIFF", "save-as-png"},
    FileKind{"mm\0*"sv, "TIFF", "save-as-png"},
    FileKind{"ftyphei", "HEIC", "save-as-png", 4},
    FileKind{"ftyphev", "HEIC", "save-as-png", 4},
    FileKind{"ftypmif1", "HEIC", "save-as-png", 4},
    FileKind{"ftypavi", "AVIF", "save-as-png", 4},
    FileKind{"<svg", "SVG", "save-as-png"},
    FileKind{"%pdf-", "PDF", "save-as-text"},
    FileKind{"{\\rtf", "RTF", "save-as-text"},
    FileKind{"<!doctype", "HTML", "save-as-text"},
    FileKind{"<html", "HTML", "save-as-text"},
    FileKind{"<table", "HTML", "save-as-text"},
    FileKind{"<div", "HTML", "save-as-text"},
    FileKind{"<meta", "HTML", "save-as-text"},
    FileKind{"<body", "HTML", "save-as-text"},
    FileKind{"<!--", "HTML", "save-as-text"},
    FileKind{"<?xml", "XML", "save-as-text"},
    FileKind{"matlab 5.0 mat", "MATLAB .mat", "save-as-csv"},
    FileKind{"\x89hdf\r\n", "HDF5", "save-as-csv"},
    FileKind{"par1\x15", "Parquet", "save-as-csv"},
    FileKind{"7z\xBC\xAF", "7z", "unpack-first"},
    FileKind{"rar!\x1A", "RAR", "unpack-first"},
    FileKind{"\x1F\x8B\x08", "gzip", "unpack-first"},
    FileKind{"\xFD"
             "7zxz",
             "xz", "unpack-first"},
};

}  // namespace

void refuse_other_kind_of_file(Text& text) {
    constexpr std::size_t kEnough = 256;
    std::string_view start = text.peek(kEnough).substr(0, kEnough);
    if (start.empty() || (is_digit(start[0]) && start[0] != '7')) return;
    const auto refuse = [&](const Message& kind, Phrase advice) {
        throw Error(message("other-kind-of-file", kind, advice),
                    {.source = text.input().name(), .offset = 0});
    };
    const auto has = [&](std::string_view part) {
        return start.find(part) != std::string_view::npos;
    };
    if (start.starts_with("\xD0\xCF\x11\xE0")) refuse(message("a-workbook"), "save-as-csv");
    if (start.starts_with("PK\3\4")) {
        if (has(".npy")) refuse(message("a-file-of", "NumPy .npz"), "load-with-numpy");
        if (has("[Content_Types]") || has("_rels/") || has("docProps/") || has("xl/") ||
            has("mimetype"))
            refuse(message("a-workbook"), "save-as-csv");
        throw Error(message("zip-not-by-name"), {.source = text.input().name(), .offset = 0});
    }
    if (start.starts_with("\xEF\xBB\xBF")) start.remove_prefix(3);
    if (trimmed(start).starts_with('<')) start = trimmed(start);
    const std::string lower = lower_case(start.substr(0, 16));
    for (const auto& [signature, name, advice, offset] : kFileKinds) {
        if (lower.size() > offset && std::string_view(lower).substr(offset).starts_with(signature))
            refuse(message("a-file-of", name), advice);
    }
}

}  // namespace sweepkit

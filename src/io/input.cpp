#include <tuple>
#include <utility>

#include "io/transcoder.h"
#include "simd/kernels.h"
#include "support/message.h"
#include "sweepkit/io/input.h"

namespace sweepkit {

Input::Input(Kind kind, std::string name) : kind_(kind), name_(std::move(name)) {}

Input Input::file(std::string path) {
    return {Kind::kFile, std::move(path)};
}

Input Input::standard_input() {
    return {Kind::kStandardInput, "<stdin>"};
}

Input Input::bytes(std::string content, std::string name) {
    Input input(Kind::kBytes, std::move(name));
    content.append(kByteSlack, 0);
    input.content_ = std::make_shared<const std::string>(std::move(content));
    return input;
}

Input Input::stream(Read read, std::string name) {
    Input input(Kind::kStream, std::move(name));
    // Shared, so that copies of the input go on from one place, as they do in standard input.
    input.read_ = [shared = std::make_shared<Read>(std::move(read))](std::span<char> buffer) {
        return (*shared)(buffer);
    };
    return input;
}

Input Input::on_demand(Load load, std::int64_t size, std::string name) {
    Input input(Kind::kOnDemand, std::move(name));
    input.on_demand_ = std::make_shared<const std::pair<Load, std::int64_t>>(std::move(load), size);
    return input;
}

Input Input::pixels(Bitmap bitmap, std::string name) {
    Input input = bytes({}, std::move(name));
    input.format_ = "screenshot";
    input.bitmap_ = std::make_shared<const Bitmap>(std::move(bitmap));
    return input;
}

Input& Input::set_format(std::string_view format) {
    format_ = format;
    return *this;
}

Input& Input::set_options(ReadOptions options) {
    for (std::string* symbol :
         {&options.mine_symbol, &options.safe_symbol, &options.covered_symbol}) {
        if (*symbol == "space") *symbol = " ";
    }
    for (const auto& [one, other] : {std::tie(options.mine_symbol, options.safe_symbol),
                                     std::tie(options.mine_symbol, options.covered_symbol),
                                     std::tie(options.safe_symbol, options.covered_symbol)}) {
        if (!one.empty() && one == other) throw Error(message(Code::kSymbolTwice, one));
    }
    if (const std::int64_t origin = options.origin.value_or(0); origin != 0 && origin != 1)
        throw Error(message(Code::kBadOrigin, origin));
    if (!options.name_encoding.empty() && !to_utf8(options.name_encoding, ""))
        throw Error(message(Code::kNoConverter, options.name_encoding));
    options_ = std::make_shared<const ReadOptions>(std::move(options));
    return *this;
}

const ReadOptions& Input::options() const noexcept {
    static const ReadOptions none;
    return options_ ? *options_ : none;
}

Input& Input::set_notes(std::vector<Message> notes) {
    notes_ = std::make_shared<const std::vector<Message>>(std::move(notes));
    return *this;
}

std::span<const Message> Input::notes() const noexcept {
    return notes_ ? std::span(*notes_) : std::span<const Message>();
}

Input& Input::set_progress(HearProgress progress) {
    progress_ = std::move(progress);
    return *this;
}

}  // namespace sweepkit

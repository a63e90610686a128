#include <utility>

#include "simd/kernels.h"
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

Input& Input::set_progress(Progress progress) {
    progress_ = std::move(progress);
    return *this;
}

}  // namespace sweepkit

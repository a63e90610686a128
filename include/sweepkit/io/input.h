// Where bytes come from.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "sweepkit/support/callbacks.h"

namespace sweepkit {

/// Something that holds boards. Nothing is opened until it is read.
class Input {
  public:
    /// Fills some of the buffer and returns how much, or 0 at the end.
    using Read = std::function<std::size_t(std::span<char> buffer)>;

    [[nodiscard]] static Input file(std::string path);
    [[nodiscard]] static Input standard_input();
    /// The content of a file, text or binary, or a link.
    [[nodiscard]] static Input bytes(std::string content, std::string name = "<bytes>");
    [[nodiscard]] static Input stream(Read read, std::string name = "<stream>");

    /// What messages and records call it.
    [[nodiscard]] const std::string& name() const noexcept { return name_; }

    /// Forces one of formats() instead of detecting it. Throws Error for an unknown name.
    Input& set_format(std::string_view format);
    /// The forced format, or nothing.
    [[nodiscard]] const std::string& format() const noexcept { return format_; }

    /// Reports the bytes read.
    Input& set_progress(Progress progress);

  private:
    friend class Source;
    enum class Kind : std::uint8_t { kFile, kStandardInput, kBytes, kStream };

    Input(Kind kind, std::string name);

    Kind kind_;
    std::string name_;
    std::string format_;
    std::shared_ptr<const std::string> content_;  // Padded, as kernels read past its end.
    Read read_;
    Progress progress_;
};

}  // namespace sweepkit

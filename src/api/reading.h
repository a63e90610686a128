// The options that settle how an input is read. They are declared here alone, for every front end.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "sweepkit/api/commands.h"
#include "sweepkit/io/input.h"

namespace sweepkit::api {

std::vector<Option> reading_options();
bool is_reading_option(std::string_view name);

/// A command's own options, and after them the reading options, which Call applies.
std::vector<Option> with_reading_options(std::vector<Option> own);

/// The reading options of a call, ready for any number of inputs.
class Reading {
  public:
    /// Takes the reading options from among some checked ones, and leaves the rest.
    explicit Reading(const Data& checked);

    /// A link keeps the format that it has. Throws WrongCall.
    void apply_to(Input& input) const;

    /// The format that is asked for, or nothing.
    [[nodiscard]] std::string_view format() const { return format_; }

  private:
    std::string_view format_;
    ReadOptions options_;
};

}  // namespace sweepkit::api

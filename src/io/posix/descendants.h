// Finding and ending what a program has started, even what has left its process group.
#pragma once

#include <string>
#include <vector>

namespace sweepkit {

/// A program's descendants are told by a variable that they inherit. Only a system with /proc shows
/// it.
class Descendants {
  public:
    /// Before the program is started.
    Descendants();

    /// `NAME=VALUE`, to be added to the program's environment.
    [[nodiscard]] const std::string& variable() const { return variable_; }
    void end_all() const;

  private:
    [[nodiscard]] bool has_variable(int process) const;

    std::string variable_;
    std::vector<int> older_;  // In order. They need no second look.
};

}  // namespace sweepkit

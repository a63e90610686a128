// What testset, check and judge share.
#pragma once

#include <functional>
#include <string>

#include "api/call.h"
#include "judge/checker.h"

namespace sweepkit::api {

Option problem_operand();
Option test_seed_option();
Option ignore_space_option();
/// Unlike the usual `-o`, it does not take the place of what is printed.
Option saving_option(std::string_view placeholder, std::string_view help);

/// The members that the records of `check` and `judge` begin with.
Data::Object record_of(const Problem& problem, const Attempt& attempt, const Finding& finding);

/// A person gets the report, and a program the record with the report in it.
void give_verdict(Call& call, const Finding& finding, Data::Object record,
                  const std::function<std::string(const TerminalOptions&)>& report);

}  // namespace sweepkit::api

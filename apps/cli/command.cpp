#include "cli/command.hpp"

#include <charconv>
#include <limits>

#include <fmt/format.h>

#include "cli/threads.hpp"
#include "core/monkey.hpp"
#include "notation/text.hpp"
#include "system/process.hpp"

namespace sambiki {
namespace {

template <class Number>
Result<Number> parse_number(const std::string& typed, Number least, Number most) {
  std::string digits = typed;
  std::erase(digits, '_');
  Number number = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, fault] = std::from_chars(digits.data(), end, number);
  if (fault == std::errc() && stop == end && number >= least && number <= most) return number;
  return fail("bad_option", fmt::format("must be a whole number from {} to {}, not \"{}\"", least,
                                        most, excerpt(typed)));
}

template <class Number>
Parameter ranged_option(std::string name, Number& value, Number least, Number most,
                        std::string help) {
  if (value >= least && value <= most) help += fmt::format(" (default: {})", value);
  return {std::move(name), "N", std::move(help), [&value, least, most](const std::string& typed) {
            return parse_number(typed, least, most).map([&](Number number) { value = number; });
          }};
}

}  // namespace

Parameter argument(std::string name, std::string& value, std::string help) {
  return text_option(std::move(name), "", value, std::move(help));
}

Parameter flag(std::string name, bool& value, std::string help) {
  return {std::move(name), "", std::move(help), [&value](const std::string&) -> Result<void> {
            value = true;
            return {};
          }};
}

Parameter text_option(std::string name, std::string placeholder, std::string& value,
                      std::string help) {
  if (!value.empty()) help += fmt::format(" (default: {})", value);
  return {std::move(name), std::move(placeholder), std::move(help),
          [&value](const std::string& typed) -> Result<void> {
            if (typed.empty()) return fail("bad_option", "must not be empty");
            value = typed;
            return {};
          }};
}

Parameter number_option(std::string name, int& value, int least, int most, std::string help) {
  return ranged_option(std::move(name), value, least, most, std::move(help));
}

Parameter number_option(std::string name, std::int64_t& value, std::int64_t least,
                        std::int64_t most, std::string help) {
  return ranged_option(std::move(name), value, least, most, std::move(help));
}

Parameter scenario_argument(std::string& value) {
  return argument("SCENARIO", value, "A campaign number, a file, or - for standard input").needed();
}

Parameter json_flag(bool& value) {
  return flag("--json", value, "Print one JSON value and nothing else");
}

Parameter seed_option(std::optional<std::uint64_t>& value, std::string help) {
  if (value) help += fmt::format(" (default: {})", *value);
  return {"--seed", "N", std::move(help), [&value](const std::string& typed) {
            return parse_number<std::uint64_t>(typed, 0, std::numeric_limits<std::uint64_t>::max())
                .map([&](std::uint64_t seed) { value = seed; });
          }};
}

Parameter bananas_option(int& value) {
  value = kMaxBananas;
  return number_option("--bananas", value, 0, kMaxBananas, "The team's bananas at the start");
}

Parameter threads_option(int& value) {
  value = 0;  // keeps this machine's count out of the help
  Parameter option = number_option("--threads", value, 1, kMaxThreads,
                                   "How many threads to use (default: one for each core)");
  value = std::min(usable_cores(), kMaxThreads);
  return option;
}

}  // namespace sambiki

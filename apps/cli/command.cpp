#include "cli/command.hpp"

#include <charconv>
#include <limits>

#include "cli/threads.hpp"
#include "core/monkey.hpp"
#include "notation/text.hpp"
#include "system/process.hpp"

namespace sambiki {
namespace {

Text with_default(const Text& help, const Blank& value) {
  return phrase("commands:with_default", {{"help", help}, value});
}

template <class Number>
Result<Number> parse_number(const std::string& typed, Number least, Number most) {
  std::string digits = typed;
  std::erase(digits, '_');
  Number number = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, fault] = std::from_chars(digits.data(), end, number);
  if (fault == std::errc() && stop == end && number >= least && number <= most) return number;
  return fail("bad_option.number", {{"least", least}, {"most", most}, {"typed", excerpt(typed)}});
}

template <class Number>
Parameter ranged_option(std::string name, Number& value, Number least, Number most, Text help) {
  if (value >= least && value <= most) help = with_default(help, {"value", value});
  return {std::move(name), "N", std::move(help), [&value, least, most](const std::string& typed) {
            return parse_number(typed, least, most).map([&](Number number) { value = number; });
          }};
}

}  // namespace

Parameter argument(std::string name, std::string& value, Text help) {
  return text_option(std::move(name), "", value, std::move(help));
}

Parameter flag(std::string name, bool& value, Text help) {
  return {std::move(name), "", std::move(help), [&value](const std::string&) -> Result<void> {
            value = true;
            return {};
          }};
}

Parameter text_option(std::string name, std::string placeholder, std::string& value, Text help) {
  if (!value.empty()) help = with_default(help, {"value", value});
  return {std::move(name), std::move(placeholder), std::move(help),
          [&value](const std::string& typed) -> Result<void> {
            if (typed.empty()) return fail("bad_option.empty");
            value = typed;
            return {};
          }};
}

Parameter number_option(std::string name, int& value, int least, int most, Text help) {
  return ranged_option(std::move(name), value, least, most, std::move(help));
}

Parameter number_option(std::string name, std::int64_t& value, std::int64_t least,
                        std::int64_t most, Text help) {
  return ranged_option(std::move(name), value, least, most, std::move(help));
}

Parameter scenario_argument(std::string& value) {
  return argument("SCENARIO", value, phrase("commands:option.scenario")).needed();
}

Parameter json_flag(bool& value) { return flag("--json", value, phrase("commands:option.json")); }

Parameter seed_option(std::optional<std::uint64_t>& value, Text help) {
  if (value) help = with_default(help, {"value", *value});
  return {"--seed", "N", std::move(help), [&value](const std::string& typed) {
            return parse_number<std::uint64_t>(typed, 0, std::numeric_limits<std::uint64_t>::max())
                .map([&](std::uint64_t seed) { value = seed; });
          }};
}

Parameter bananas_option(int& value) {
  value = kMaxBananas;
  return number_option("--bananas", value, 0, kMaxBananas, phrase("commands:option.bananas"));
}

Parameter threads_option(int& value) {
  value = 0;  // keeps this machine's count out of the help
  Parameter option =
      number_option("--threads", value, 1, kMaxThreads, phrase("commands:option.threads"));
  value = std::min(usable_cores(), kMaxThreads);
  return option;
}

}  // namespace sambiki

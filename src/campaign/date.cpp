#include "campaign/date.hpp"

#include <charconv>
#include <chrono>
#include <cstddef>

#include <fmt/format.h>

namespace sambiki {
namespace {

constexpr int kDaysInWeek = 7;
/// 0001-01-01.
constexpr int kFirstMonday = -719'162;

unsigned digits_at(std::string_view text, std::size_t from, std::size_t size) {
  unsigned number = 0;
  std::from_chars(text.data() + from, text.data() + from + size, number);
  return number;
}

}  // namespace

int Date::weekday() const { return (days - kFirstMonday) % kDaysInWeek; }

int Date::week() const { return (days - kFirstMonday) / kDaysInWeek; }

std::string Date::text() const {
  const std::chrono::year_month_day parts{std::chrono::sys_days(std::chrono::days(days))};
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(parts.year()),
                     static_cast<unsigned>(parts.month()), static_cast<unsigned>(parts.day()));
}

Result<Date> read_date(std::string_view text) {
  constexpr std::string_view kShape = "YYYY-MM-DD";
  if (text.size() == kShape.size()) {
    const std::chrono::year_month_day parts{
        std::chrono::year(static_cast<int>(digits_at(text, 0, 4))),
        std::chrono::month(digits_at(text, 5, 2)), std::chrono::day(digits_at(text, 8, 2))};
    if (parts.ok()) {
      const Date date{static_cast<int>(std::chrono::sys_days(parts).time_since_epoch().count())};
      if (date.days >= kFirstMonday && date.text() == text) return date;
    }
  }
  constexpr std::size_t kMostQuoted = 40;
  return fail("bad_date", {{"given", text.substr(0, kMostQuoted)}});
}

}  // namespace sambiki

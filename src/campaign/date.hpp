#pragma once

#include <string>
#include <string_view>

#include "core/error.hpp"

namespace sambiki {

/// A day of somebody's calendar. It has no time and no zone, so no clock can move it.
struct Date {
  int days = 0;  ///< Since 1970-01-01.

  /// From 0 for Monday.
  [[nodiscard]] int weekday() const;
  /// Weeks begin on Monday, and count from the first of the year 1.
  [[nodiscard]] int week() const;
  /// "2027-01-31".
  [[nodiscard]] std::string text() const;

  friend Date operator+(Date date, int more) { return {date.days + more}; }
  friend bool operator==(Date, Date) = default;
  friend bool operator<(Date a, Date b) { return a.days < b.days; }
};

/// Reads YYYY-MM-DD, from the year 1 on, or refuses with `bad_date`.
Result<Date> read_date(std::string_view text);

}  // namespace sambiki

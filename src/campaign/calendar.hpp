#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "campaign/date.hpp"

namespace sambiki {

enum class DayEnding : std::uint8_t { won, lost, left };

constexpr auto keywords(DayEnding /*type*/) {
  return std::to_array<std::string_view>({"won", "lost", "left"});
}

/// How a first try at a daily deal went. It tells nothing of the deal.
struct DayResult {
  DayEnding ending = DayEnding::left;
  int spent = 0;   ///< Bananas, in a win.
  int rounds = 0;  ///< That ended with the game still alive, in a loss.

  bool operator==(const DayResult&) const = default;
};

/// A result for each date played. Only the date names it, so no clock can lose or double one.
class Calendar {
 public:
  /// By "2027-01", a letter for each day up to the last one played.
  using Months = std::map<std::string, std::string, std::less<>>;
  static constexpr std::size_t kMostMonths = 600;

  [[nodiscard]] std::optional<DayResult> on(Date date) const;
  /// A date keeps its first result. Past `kMostMonths`, the earliest other month is forgotten.
  void note(Date date, const DayResult& result);

  /// How many dates in a row were played, won or not, in the run that holds `today` or the day
  /// before.
  [[nodiscard]] int streak(Date today) const;
  [[nodiscard]] int best_streak() const;

  [[nodiscard]] const Months& months() const { return months_; }
  /// Adds a saved month. False if it is no new month, or has a letter or a day that none has.
  bool restore(const std::string& month, const std::string& letters);

  bool operator==(const Calendar&) const = default;

 private:
  Months months_;
};

}  // namespace sambiki

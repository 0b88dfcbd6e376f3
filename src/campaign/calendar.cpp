#include "campaign/calendar.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace sambiki {
namespace {

constexpr char kUnplayed = '.';
constexpr char kLeftToBots = 'x';
/// By the bananas spent, and by the rounds survived.
constexpr std::string_view kWinLetters = "abcd";
constexpr std::string_view kLossLetters = "012345";

char letter_of_day(const DayResult& result) {
  if (result.ending == DayEnding::left) return kLeftToBots;
  return result.ending == DayEnding::won ? kWinLetters.at(result.spent)
                                         : kLossLetters.at(result.rounds);
}

std::optional<DayResult> day_of_letter(char letter) {
  if (const auto at = kWinLetters.find(letter); at != std::string_view::npos) {
    return DayResult{.ending = DayEnding::won, .spent = static_cast<int>(at)};
  }
  if (const auto at = kLossLetters.find(letter); at != std::string_view::npos) {
    return DayResult{.ending = DayEnding::lost, .rounds = static_cast<int>(at)};
  }
  return letter == kLeftToBots ? std::optional(DayResult{}) : std::nullopt;
}

/// Its month, and its letter's place there.
std::pair<std::string, std::size_t> page_of(Date date) {
  const std::string text = date.text();
  const std::size_t dash = text.rfind('-');
  return {text.substr(0, dash), std::stoul(text.substr(dash + 1)) - 1};
}

}  // namespace

std::optional<DayResult> Calendar::on(Date date) const {
  const auto [month, day] = page_of(date);
  const auto found = months_.find(month);
  if (found == months_.end() || day >= found->second.size()) return std::nullopt;
  return day_of_letter(found->second[day]);
}

void Calendar::note(Date date, const DayResult& result) {
  if (on(date)) return;
  const auto [month, day] = page_of(date);
  if (months_.size() >= kMostMonths && !months_.contains(month)) months_.erase(months_.begin());
  std::string& letters = months_[month];
  letters.resize(std::max(letters.size(), day + 1), kUnplayed);
  letters[day] = letter_of_day(result);
}

int Calendar::streak(Date today) const {
  Date last = today + -1;
  // The clock may have been set back since.
  while (on(last + 1)) last = last + 1;
  int length = 0;
  while (on(last + -length)) ++length;
  return length;
}

int Calendar::best_streak() const {
  int best = 0;
  int length = 0;
  Date due;
  for (const auto& [month, letters] : months_) {
    Date date = *read_date(month + "-01");
    for (const char letter : letters) {
      length = letter == kUnplayed ? 0 : (date == due ? length : 0) + 1;
      best = std::max(best, length);
      due = date = date + 1;
    }
  }
  return best;
}

bool Calendar::restore(const std::string& month, const std::string& letters) {
  const auto known = [](char letter) { return letter == kUnplayed || day_of_letter(letter); };
  return months_.size() < kMostMonths &&
         read_date(fmt::format("{}-{:02}", month, letters.size())) &&
         std::all_of(letters.begin(), letters.end(), known) &&
         months_.emplace(month, letters).second;
}

}  // namespace sambiki

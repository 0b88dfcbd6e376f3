#include "lab/figures.hpp"

#include <fmt/format.h>

namespace sambiki {

void write_win_rate(JsonWriter& out, Share wins) {
  out.field("games", wins.tries).field("wins", wins.hits);
  write_estimate(out, "win_rate", wilson(wins));
}

void write_estimate(JsonWriter& out, std::string_view key, const Estimate& estimate) {
  out.field(key, estimate.value);
  out.key("ci95").begin_array().value(estimate.low).value(estimate.high).end_array();
}

std::string rate_text(Share share) {
  const Estimate rate = wilson(share);
  return fmt::format("{:.1f}% ({:.1f} to {:.1f})", 100 * rate.value, 100 * rate.low,
                     100 * rate.high);
}

std::string change_text(Pairs pairs) {
  const Estimate change = paired_difference(pairs);
  return fmt::format("{:+.1f} ({:+.1f} to {:+.1f})", 100 * change.value, 100 * change.low,
                     100 * change.high);
}

}  // namespace sambiki

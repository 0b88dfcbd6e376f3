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

Text rate_text(Share share) {
  const Estimate rate = wilson(share);
  const auto figure = [](double chance) { return fmt::format("{:.1f}", 100 * chance); };
  return phrase(
      "analysis:rate",
      {{"value", figure(rate.value)}, {"low", figure(rate.low)}, {"high", figure(rate.high)}});
}

Text change_text(Pairs pairs) {
  const Estimate change = paired_difference(pairs);
  const auto figure = [](double chance) { return fmt::format("{:+.1f}", 100 * chance); };
  return phrase("analysis:change", {{"value", figure(change.value)},
                                    {"low", figure(change.low)},
                                    {"high", figure(change.high)}});
}

}  // namespace sambiki

#include "campaign/daily.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/rng.hpp"
#include "notation/scenario.hpp"

namespace sambiki {
namespace {

/// For each weekday, its name and its scenarios.
const Json& daily_shelves() {
  static const Json shelves = [] {
    const std::pair<std::string_view, std::string_view> files[] = {
#include "daily_shelves.inc"
    };
    return Json::parse(files[0].second);
  }();
  return shelves;
}

/// Gives "@1", "@2" and "@3" a colour each.
std::string with_drawn_colours(std::string text, Rng& rng) {
  std::array<std::string_view, 3> colours = {"brown", "white", "grey"};
  for (int last = 2; last > 0; --last) std::swap(colours.at(last), colours.at(rng.below(last + 1)));
  for (std::size_t at = text.find('@'); at != std::string::npos; at = text.find('@', at)) {
    text.replace(at, 2, colours.at(text.at(at + 1) - '1'));
  }
  return text;
}

}  // namespace

DailyDeal daily_deal(Date date) {
  const Json& shelf = daily_shelves().at(date.weekday());
  const Json& scenarios = shelf.at("scenarios");
  Json scenario = scenarios.at(date.week() % scenarios.size());
  scenario.update(Json{{"format", 1}, {"name", shelf.at("name")}});

  Rng rng(static_cast<std::uint64_t>(date.week()), static_cast<std::uint64_t>(date.weekday()));
  const Scenario read = read_scenario(with_drawn_colours(write_json(scenario), rng)).value();
  const auto first = static_cast<Seat>(rng.below(kSeatCount));
  constexpr int kSeeds = 1'000'000'000;
  return {{std::make_shared<const Scenario>(read), first, kMaxBananas}, rng.below(kSeeds)};
}

}  // namespace sambiki

#include "lab/missions/deck.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "lab/missions/ease.hpp"
#include "notation/document.hpp"
#include "notation/scenario.hpp"

namespace sambiki {
namespace {

Json deck_file(std::string_view name) {
  const std::map<std::string_view, std::string_view> embedded = {
#include "deck_files.inc"
  };
  LineMap lines;
  return parse_toml_text(embedded.at(name), lines).value();
}

template <class Pair>
Pair two_numbers(const Json& pair) {
  return {pair.at(0).get<double>(), pair.at(1).get<double>()};
}

/// The scenario's reader checks each card, but wants a goal, so one is lent to a card with none.
Scenario read_card(Json keys) {
  const bool lent = !keys.contains("goal") && !keys.contains("task");
  if (lent) keys["goal"] = Json::object({{"who", "each"}, {"at_least", 0}});
  keys["format"] = kNewestScenarioFormat;
  Scenario part = scenario_from_json(keys).value();
  if (lent) part.goals.clear();
  return part;
}

Deck read_deck() {
  const Json tasks = deck_file("tasks.toml");
  const Json twists = deck_file("twists.toml");
  const Json weights = deck_file("weights.toml");
  Deck read{.tasks = tasks.at("task").size(),
            .twists = twists.at("twist").size(),
            .usual = two_numbers<CardWeight>(weights.at("usual")),
            .slopes = two_numbers<Bracket>(weights.at("slopes")),
            .worth = weights.at("worth").get<double>()};
  const auto add = [&](const Json& keys) {
    Card& card = read.cards.emplace_back(Card{read_card(keys), {}});
    const std::string& name = card.part.name.in(Language::english);
    // A new card has none until it is weighed.
    if (weights.at("cards").contains(name))
      card.weight = two_numbers<CardWeight>(weights.at("cards").at(name));
  };
  for (const Json& task : tasks.at("task")) {
    add(Json::object({{"name", task.at("name")}, {"task", task}}));
  }
  for (const Json& twist : twists.at("twist")) add(twist);
  for (const Json& banana : twists.at("banana")) add(banana);
  return read;
}

CardWeight weight_of(const Deck& cards, const Mix& mix) {
  CardWeight sum = cards.usual;
  for (const std::size_t card : mix) {
    sum.guess += cards.cards[card].weight.guess;
    sum.forecast += cards.cards[card].weight.forecast;
  }
  return sum;
}

}  // namespace

Mix Deck::draw(Rng& rng) const {
  const auto among = [&](std::size_t first, std::size_t end) {
    return first + static_cast<std::size_t>(rng.below(static_cast<int>(end - first)));
  };
  // A lone task leaves two players only helping, so it is rare.
  constexpr std::array<std::size_t, 8> kTasksInAMix{1, 2, 2, 2, 2, 3, 3, 3};
  const std::size_t count = kTasksInAMix.at(among(0, kTasksInAMix.size()));
  Mix mix;
  while (mix.size() < count) {
    const std::size_t task = among(0, tasks);
    if (std::find(mix.begin(), mix.end(), task) == mix.end()) mix.push_back(task);
  }
  mix.push_back(among(tasks, tasks + twists));
  mix.push_back(among(tasks + twists, cards.size()));
  return mix;
}

Scenario Deck::scenario_of(const Mix& mix) const {
  const std::size_t twist = mix.size() - 2;
  Scenario scenario = cards[mix[twist]].part;
  scenario.name =
      phrase("missions:name", {{"task", cards[mix.front()].part.name}, {"place", scenario.name}});
  scenario.bananas = cards[mix.back()].part.bananas;
  for (std::size_t at = 0; at < twist; ++at) {
    scenario.tasks.push_back(cards[mix[at]].part.tasks.front());
  }
  return scenario;
}

double Deck::guess(const Mix& mix) const { return rate_at(weight_of(*this, mix).guess); }

double Deck::forecast(const Mix& mix, Bracket bracket) const {
  return rate_at(slopes.beginner * ease_of(bracket.beginner) +
                 slopes.ceiling * ease_of(bracket.ceiling) + weight_of(*this, mix).forecast);
}

const Deck& deck() {
  static const Deck kDeck = read_deck();
  return kDeck;
}

}  // namespace sambiki

#include "room/daily_plan.hpp"

#include <tuple>

#include <fmt/format.h>

#include "campaign/daily.hpp"
#include "notation/record.hpp"
#include "notation/spelling.hpp"

namespace sambiki {
namespace {

/// A re-roll if there is one, and otherwise the lowest bid or monkey, with no banana.
Move by_rote(const MoveSet& legal) {
  const auto order = [](const Move& move) {
    return std::tuple(move.kind != MoveKind::reroll, move.costs_banana(), move.amount, move.colour,
                      move.pose);
  };
  Move first = *legal.begin();
  for (const Move move : legal) {
    if (order(move) < order(first)) first = move;
  }
  return first;
}

}  // namespace

GamePlan daily_plan(Date date) {
  const DailyDeal deal = daily_deal(date);
  GamePlan plan = plan_for_group({.slot = {.campaign = std::string(keyword(Challenge::daily)),
                                           .scenario = date.text(),
                                           .name = deal.setup.scenario->name},
                                  .scenario = *deal.setup.scenario,
                                  .first = deal.setup.first});
  plan.deal_seed = deal.seed;
  return plan;
}

std::string daily_fingerprint(Date date) {
  Seating seating;
  for (Chair& chair : seating.chairs) chair.bot = BotKind::random;
  Room room = room_for(seating, daily_plan(date)).value();
  Rng unused(0);
  room.start_if_full(unused);
  while (const auto seat = room.to_move()) {
    if (!room.move(room.turn(), by_rote(room.view(seat).legal()), unused)) break;
  }
  const std::string record = record_to_text(room.record());
  return fmt::format("{} {} {} {}", date.text(), index(room.setup().first),
                     rules_digest(*room.setup().scenario),
                     short_digest(record.substr(record.find("\"events\""))));
}

}  // namespace sambiki

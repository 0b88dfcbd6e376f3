#include "present/table.hpp"

#include <algorithm>
#include <optional>

#include <nlohmann/json.hpp>

#include "notation/record.hpp"
#include "notation/spelling.hpp"
#include "present/goals.hpp"
#include "present/seat.hpp"
#include "rules/forced.hpp"
#include "rules/progress.hpp"
#include "words/bids.hpp"
#include "words/options.hpp"
#include "words/reasons.hpp"

namespace sambiki {
namespace {

void write_ladder(JsonWriter& out, bool inverted) {
  out.key("ladder").begin_array();
  for (const Pose pose : kPoses) out.value(rung(pose, inverted) + 1);
  out.end_array();
}

void write_rules(JsonWriter& out, const Table& table) {
  const Scenario& scenario = table.scenario();
  out.key("bananas").begin_object();
  out.field("pool", table.bananas()).field("spendable", table.spendable());
  out.key("uses").begin_array();
  for (const BananaUse use : members(scenario.bananas.uses)) out.value(keyword(use));
  // A finished trick, and the hands around it, lie as they were until the next roll.
  const bool resting = table.phase() == Phase::roll && table.round() > 0;
  write_ladder(out.end_array().end_object(),
               resting ? table.inverted(table.round() - 1) : table.inverted());
  const bool ended_with_signals = table.phase() == Phase::over && scenario.table.signals.full();
  out.field("signals", table.signals() || ended_with_signals);
}

JsonWriter& begin_play(JsonWriter& out, const Table& table, int round, Seat seat, SeenPlay play) {
  const bool paid = table.plays().paid_trump(play.colour, play.trump);
  out.begin_object().field("seat", seat).field("monkey", monkey_code(play.colour, play.pose));
  if (play.trump && !paid) out.field("trump", true);
  const Turn turn = table.turn_of(round, seat);
  if (turn != Turn::none) out.field("turn", keyword(turn));
  return out.field("banana", paid);
}

void write_open_trick(JsonWriter& out, const SeatView& view) {
  out.begin_array();
  for (int turn = 0; turn < static_cast<int>(view.table.trick().size()); ++turn) {
    const Seat seat = after(view.table.leader(), turn);
    SeenPlay play = view.played(turn);
    // With all hands open, as in a replay, the box hides nothing either.
    const PoseSet poses = view.trick_poses[turn];
    if (view.hands[seat].sight() == Sight::all && poses.size() == 1) play.pose = poses.front();
    begin_play(out, view.table, view.table.round(), seat, play);
    out.field("boxed", view.table.boxes(seat)).end_object();
  }
  out.end_array();
}

void write_trick(JsonWriter& out, const Table& table, int round) {
  const Trick& trick = table.tricks()[round];
  out.begin_object().key("plays").begin_array();
  for (int turn = 0; turn < kSeatCount; ++turn) {
    begin_play(out, table, round, after(trick.leader, turn), SeenPlay::of(trick.plays[turn]))
        .end_object();
  }
  out.end_array().field("winner", trick.winner).field("reason", keyword(trick.reason()));
  write_ladder(out, table.inverted(round));
  out.field("why", trick_reason(trick, table.inverted(round))).end_object();
}

/// Where a monkey would not count as it lies in the hand.
void write_change(JsonWriter& out, const Table& table, const Move& play) {
  if (table.plays().trumps_freely(play.colour, table.led())) out.field("trump", true);
  if (play.turn != Turn::none && play.pose) {
    out.field("turned", monkey_code(play.colour, turned(*play.pose, play.turn)));
  }
}

void write_choices(JsonWriter& out, const SeatView& view) {
  out.key("options").begin_array();
  for (const Move move : view.legal()) {
    write_move(out.begin_object().key("move"), move);
    out.field("winning", view.would_win(move));
    if (const auto words = option_words(move)) {
      out.field("label", words->label).field("banana", move.costs_banana());
      const std::optional<Text> warning = bid_warning(view.table, move);
      out.field("confirm", words->confirm).field("question", warning ? warning : words->question);
    } else {
      write_change(out, view.table, move);
    }
    out.end_object();
  }
  out.end_array().key("blocked").begin_array();
  for (const BlockedMonkey& blocked : blocked_monkeys(view)) {
    out.begin_object().field("monkey", monkey_code(blocked.move.colour, blocked.move.pose));
    out.field("error", to_error(blocked.breach).code).field("why", blocked.why).end_object();
  }
  out.end_array().key("forced");
  if (const auto only = forced(view)) {
    write_move(out.begin_object().key("move"), only->move);
    out.field("obvious", only->obvious).end_object();
  } else {
    out.value(nullptr);
  }
}

}  // namespace

void write_table(JsonWriter& out, const SeatView& view) {
  const Table& table = view.table;
  const std::optional<Colour> led = table.led();
  out.begin_object().field("phase", keyword(table.phase()));
  out.field("round", std::min(table.round() + 1, kRounds)).field("first", table.first());
  out.field("leader", table.leader()).field("to_move", table.to_move());
  out.field("led", led ? std::optional(colour_code(*led)) : std::nullopt);
  write_rules(out, table);

  out.key("seats").begin_array();
  for (const Seat seat : kSeats) write_seat(out, view, seat);
  write_open_trick(out.end_array().key("trick"), view);
  out.field("winning", view.winning()).key("tricks").begin_array();
  for (int round = 0; round < table.round(); ++round) write_trick(out, table, round);
  write_goal_fields(out.end_array(), table);
  out.field("doomed", doomed(table)).field("safe", safe(table));
  if (const auto bidding = bidding_text(table)) out.field("bidding", *bidding);
  write_choices(out, view);
  out.end_object();
}

}  // namespace sambiki

#include "present/table.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "notation/record.hpp"
#include "notation/spelling.hpp"
#include "rules/forced.hpp"
#include "rules/progress.hpp"
#include "words/bids.hpp"
#include "words/options.hpp"
#include "words/reasons.hpp"

namespace sambiki {
namespace {

std::optional<std::string_view> said_word(const SeatView& view, Seat seat) {
  if (view.table.talk(seat) == Talked::none) return std::nullopt;
  if (view.table.talk(seat) == Talked::showed) return "show";
  const std::optional<Signal> signal = view.heard[seat];
  return signal ? keyword(*signal) : "?";
}

void write_rules(JsonWriter& out, const Table& table) {
  const Scenario& scenario = table.scenario();
  out.key("bananas").begin_object();
  out.field("pool", table.bananas()).field("spendable", table.spendable());
  out.key("uses").begin_array();
  for (const BananaUse use : members(scenario.bananas.uses)) out.value(keyword(use));
  out.end_array().end_object().key("ladder").begin_array();
  for (const Pose pose : kPoses) out.value(rung(pose, table.inverted()) + 1);
  const bool ended_with_signals = table.phase() == Phase::over && scenario.table.signals.full();
  out.end_array().field("signals", table.signals() || ended_with_signals);
}

void write_seat(JsonWriter& out, const SeatView& view, Seat seat) {
  const Table& table = view.table;
  out.begin_object().field("place", keyword(table.place(seat))).key("hand").begin_array();
  for (const std::string& code : monkey_codes(view.hands[seat])) out.value(code);
  out.end_array().field("tricks", table.tricks_won(seat)).field("bid", table.bid(seat));
  out.field("said", said_word(view, seat)).key("traits").begin_array();
  for (const Trait& trait : kTraits) {
    if (table.seats(table.scenario().table.*trait.places).contains(seat)) out.value(trait.key);
  }
  out.end_array().key("lacks").begin_array();
  for (const Colour colour : members(table.lacks(seat))) out.value(colour_code(colour));
  out.end_array().field("rerolls", table.rerolls(seat)).end_object();
}

JsonWriter& begin_play(JsonWriter& out, Seat seat, SeenPlay play) {
  return out.begin_object()
      .field("seat", seat)
      .field("monkey", monkey_code(play.colour, play.pose))
      .field("banana", play.trump);
}

void write_open_trick(JsonWriter& out, const SeatView& view) {
  out.begin_array();
  for (int turn = 0; turn < static_cast<int>(view.table.trick().size()); ++turn) {
    const Seat seat = after(view.table.leader(), turn);
    SeenPlay play = view.played(turn);
    // With all hands open, as in a replay, the box hides nothing either.
    const PoseSet poses = view.trick_poses[turn];
    if (view.hands[seat].sight() == Sight::all && poses.size() == 1) play.pose = poses.front();
    begin_play(out, seat, play).field("boxed", view.table.boxes(seat)).end_object();
  }
  out.end_array();
}

void write_trick(JsonWriter& out, const Trick& trick, bool inverted) {
  out.begin_object().key("plays").begin_array();
  for (int turn = 0; turn < kSeatCount; ++turn) {
    begin_play(out, after(trick.leader, turn), SeenPlay::of(trick.plays[turn])).end_object();
  }
  out.end_array().field("winner", trick.winner).field("reason", keyword(trick.reason()));
  out.field("why", trick_reason(trick, inverted)).end_object();
}

void write_goal(JsonWriter& out, const GoalProgress& goal) {
  out.begin_object().field("status", keyword(goal.status)).key("progress").begin_array();
  for (const auto& standing : goal.standings) {
    out.begin_object().field("seat", standing.seat).field("value", standing.value);
    out.field("status", keyword(standing.status));
    out.field("at_least", standing.at_least).field("at_most", standing.at_most).end_object();
  }
  out.end_array().end_object();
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
  int round = 0;
  for (const Trick& trick : table.tricks()) write_trick(out, trick, table.inverted(round++));
  out.end_array().key("goals").begin_array();
  for (const Goal& goal : table.scenario().goals) write_goal(out, progress(table, goal));
  out.end_array().field("doomed", doomed(table)).field("safe", safe(table));
  if (const auto bidding = bidding_text(table)) out.field("bidding", *bidding);
  write_choices(out, view);
  out.end_object();
}

}  // namespace sambiki

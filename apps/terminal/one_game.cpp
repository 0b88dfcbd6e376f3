#include "terminal/one_game.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "coach/reason_words.hpp"
#include "core/try.hpp"
#include "rules/forced.hpp"
#include "system/terminal.hpp"
#include "terminal/coaching.hpp"
#include "words/bids.hpp"
#include "words/names.hpp"
#include "words/reasons.hpp"

namespace sambiki {
namespace {

Seating seating_of(const Sitting& sitting) {
  Seating seating;
  seating.chairs[kPlayer].person = Person{"You"};
  seating.chairs[after(kPlayer, 1)].bot = sitting.partners[0];
  seating.chairs[after(kPlayer, 2)].bot = sitting.partners[1];
  return seating;
}

Text outlook(const SeatView& view, const Move& move) {
  const std::optional<bool> winning = view.would_win(move);
  if (!winning || view.table.trick().empty()) return {};
  if (!*winning) return paint(Style::faint, phrase("terminal:would_lose"));
  const bool last = view.table.trick().size() + 1 == kSeatCount;
  return paint(Style::good, last ? phrase("terminal:would_win") : phrase("terminal:winning"));
}

Text turning(const Move& move) {
  if (move.turn == Turn::none || !move.pose) return {};
  return verbatim(" → ") + pose_name(turned(*move.pose, move.turn).value_or(*move.pose)) +
         verbatim(" (🍌)");
}

Text move_label(const SeatView& view, const Move& move) {
  if (move.task) return draw_task(view.table.scenario(), *move.task);
  if (move.kind == MoveKind::tell) {
    const Text told = tell_text(move.colour, view.hands[kPlayer].split().count(move.colour));
    return phrase("terminal:tell", {{"told", told}});
  }
  if (const auto warning = bid_warning(view.table, move)) {
    return capitalised(move_text(move)) + verbatim("  ") + paint(Style::bad, *warning);
  }
  if (move.kind != MoveKind::play) {
    return capitalised(move_text(move)) + verbatim(move.costs_banana() ? " (🍌)" : "");
  }
  const bool free_trump = view.table.plays().trumps_freely(move.colour, view.table.led());
  const Text monkey = draw_monkey({move.colour, move.pose, move.banana}) + turning(move) +
                      (move.pose ? Text{} : phrase("terminal:at_random")) +
                      (free_trump ? verbatim(" ") + phrase("terminal:free_trump") : Text{});
  constexpr int kOutlookColumn = 26;
  const Text remark = outlook(view, move);
  return remark.empty() ? monkey : padded(monkey, kOutlookColumn) + verbatim("  ") + remark;
}

Text turn_question(const SeatView& view, const Names& names) {
  if (view.table.phase() == Phase::pass) {
    return phrase("terminal:turn.pass", {{"name", names[view.table.receiver(kPlayer)]}});
  }
  if (view.table.phase() == Phase::draft) return phrase("terminal:turn.draft");
  if (view.table.phase() == Phase::bid) {
    return in_sequence({bidding_text(view.table).value_or(Text{}), phrase("terminal:turn.bid")});
  }
  if (view.table.phase() == Phase::talk) return phrase("terminal:turn.talk");
  const std::optional<Colour> led = view.table.led();
  if (const auto blocked = blocked_monkeys(view); !led && !blocked.empty()) {
    return phrase("reasons:your_lead", {{"why", blocked.front().why}});
  }
  if (!led) return phrase("terminal:turn.lead");
  return phrase(
      view.hands[kPlayer].split().has(*led) ? "terminal:turn.follow" : "terminal:turn.free",
      {{"colour", colour_name(*led)}});
}

/// The player's moves in the menu's order. A bid of 0 goes last, so that typing 2 bids 2.
std::vector<Move> moves_in_order(const SeatView& view) {
  std::vector<Move> moves = view.legal().list();
  if (view.table.phase() == Phase::bid) std::rotate(moves.begin(), moves.begin() + 1, moves.end());
  return moves;
}

class GameInProgress {
 public:
  GameInProgress(Sitting& sitting, Room room, double banana_price)
      : sitting_(sitting),
        console_(sitting.console),
        room_(std::move(room)),
        names_(cast_names()),
        banana_price_(banana_price) {}

  GameLeft play() && {
    console_.say(draw_places(room_.table(), names_));
    console_.pause();
    Rng rng = sitting_.dice.next();
    room_.start_if_full(rng);
    Result<void> input;
    for (tell_news(); room_.to_move() && input && !quit_; tell_news()) {
      const std::optional<BotKind> bot = room_.bot_to_move();
      input = bot ? bots_turn(*bot) : players_turn();
    }
    // No way of leaving dodges a loss that is already certain.
    if (room_.to_move() && doomed(room_.table())) std::ignore = room_.stop();
    return {std::move(room_), std::move(input)};
  }

 private:
  /// Something to do on a turn besides moving.
  struct Aside {
    Choice choice;
    std::function<Result<void>()> act;
  };

  Result<void> make(const Move& move) {
    Rng rng = sitting_.dice.next();
    return room_.move(room_.turn(), move, rng);
  }

  Result<void> bots_turn(BotKind kind) {
    console_.pause();
    Rng rng = sitting_.dice.next();
    const auto bot = prepared_bot(sitting_, kind, room_.setup(), banana_price_);
    return make(bot->choose_among(room_.seating.driven_by(kind), room_.view(room_.to_move()), rng));
  }

  Result<void> make_unasked(const Move& move) {
    if (move.kind != MoveKind::say) {
      console_.say(paint(Style::faint, verbatim("  ") + phrase("terminal:only_move")));
    }
    console_.pause();
    return make(move);
  }

  Result<void> players_turn() {
    const SeatView view = room_.view(kPlayer);
    // A pipe's lines are written for every turn, so it is asked even where there is no choice.
    if (const auto only = forced(view); only && console_.live()) return make_unasked(only->move);
    const std::vector<Move> moves = moves_in_order(view);
    const std::vector<Aside> asides = asides_for(view);
    std::vector<Choice> choices;
    for (const Move& move : moves) {
      const bool no_bid = move.kind == MoveKind::bid && move.amount == 0;
      choices.push_back({move_label(view, move), verbatim(no_bid ? "0" : "")});
    }
    for (const Aside& aside : asides) choices.push_back(aside.choice);
    // A second press of Enter would play from a roll that was not yet on the screen.
    Console::forget_typing();
    console_.say();
    const auto hinted =
        static_cast<std::size_t>(std::find(moves.begin(), moves.end(), hinted_) - moves.begin());
    const Result<std::size_t> picked =
        console_.choose(turn_question(view, names_), choices, hinted % moves.size());
    SAMBIKI_TRY(picked);
    console_.say();
    if (*picked >= moves.size()) return asides[*picked - moves.size()].act();
    hinted_.reset();
    SAMBIKI_TRY(make(moves[*picked]));
    // With no partner's turn in between, as after a reroll, that second press is still to come.
    if (room_.to_move() == kPlayer) console_.pause();
    return {};
  }

  std::vector<Aside> asides_for(const SeatView& view) {
    const auto show = [this](const Lines& lines) -> Result<void> {
      console_.say(lines);
      return {};
    };
    const auto advise = [=, this]() -> Result<void> {
      room_.note_hint();
      hinted_ = tell_hint(sitting_, room_.setup(), view, banana_price_);
      return {};
    };
    std::vector<Aside> asides = {
        {{phrase("terminal:aside.hint"), phrase("terminal:aside.hint_key")}, advise},
        {{phrase("terminal:aside.table"), phrase("terminal:aside.table_key")},
         [=, this] { return show(draw_whole_table(view)); }},
        {{phrase("terminal:aside.rules"), verbatim("r")},
         [=, this] { return show(draw_all_rules()); }}};
    if (doomed(view.table)) {
      asides.push_back({{phrase("terminal:aside.stop"), phrase("terminal:aside.stop_key")},
                        [this] { return room_.stop(); }});
    }
    asides.push_back({{phrase("terminal:aside.quit"), phrase("terminal:aside.quit_key")},
                      [this]() -> Result<void> {
                        quit_ = true;
                        return {};
                      }});
    return asides;
  }

  [[nodiscard]] Lines draw_all_rules() const {
    Lines lines = draw_basic_rules();
    append(lines, draw_briefing(room_.table().scenario()));
    return lines;
  }

  [[nodiscard]] Lines draw_situation(const SeatView& view) const {
    Lines lines = draw_goals(view.table, names_);
    append(lines, draw_seats(view, names_));
    append(lines, {{}, paint(Style::bold, phrase("terminal:your_monkeys"))});
    append(lines, draw_hand(view.hands[kPlayer]));
    lines.push_back(draw_ladder(view.table.inverted()));
    if (const auto trump = view.table.plays().trump_colour) {
      lines.push_back(
          paint(Style::faint, phrase("terminal:trump_colour", {{"colour", colour_name(*trump)}})));
    }
    append(lines, draw_plan(room_.view(kSpectator), names_));
    return lines;
  }

  [[nodiscard]] Lines draw_whole_table(const SeatView& view) const {
    const Table& table = view.table;
    Lines lines;
    if (!table.tricks().empty()) {
      lines.push_back(paint(Style::bold, phrase("terminal:last_trick")));
      append(lines, draw_last_trick(table, names_, true));
      lines.emplace_back();
    }
    lines.push_back(round_heading(table));
    append(lines, draw_situation(view));
    for (int turn = 0; turn < static_cast<int>(table.trick().size()); ++turn) {
      if (turn == 0) lines.emplace_back();
      const Seat seat = after(table.leader(), turn);
      lines.push_back(
          draw_play(seat, view.played(turn), table.turn_of(table.round(), seat), table, names_));
    }
    return lines;
  }

  static Text round_heading(const Table& table) {
    if (table.phase() == Phase::pass) return heading(phrase("terminal:the_pass"));
    if (table.phase() == Phase::draft) return heading(phrase("terminal:the_draft"));
    if (table.phase() == Phase::bid) return heading(phrase("terminal:bids"));
    const Text round = phrase("terminal:round_of_six", {{"number", table.round() + 1}});
    if (table.scenario().bananas.uses.empty()) return heading(round);
    return heading(round + verbatim(" · ") + draw_bananas(table));
  }

  void tell_trick(const Table& table) {
    const bool boxed = !table.scenario().table.box.empty();
    if (boxed) console_.say(paint(Style::faint, verbatim("  ") + phrase("terminal:box_opens")));
    console_.say(draw_last_trick(table, names_, boxed));
    console_.pause();
    console_.pause();
  }

  /// What the player was passed, once all three have picked.
  void tell_receipt(const SeatView& view) {
    const Seat giver = view.table.giver(kPlayer);
    if (const std::optional<Colour> colour = view.passed[giver]) {
      console_.say(verbatim("  ") + phrase("terminal:received", {{"colour", draw_monkey({*colour})},
                                                                 {"name", names_[giver]}}));
    }
  }

  /// Tells all that has happened since the last call, as the player saw it.
  void tell_news() {
    if (!room_.to_move() || doomed(room_.table())) hold_interrupts();
    const SeatView view = room_.view(kPlayer);
    const std::vector<SeenEvent> events = room_.seen(kPlayer).events;
    for (; told_ < events.size(); ++told_) {
      const SeenEvent& event = events[told_];
      console_.say(draw_event(event, view.table, names_));
      if (std::holds_alternative<SeenPassed>(event)) tell_receipt(view);
      const bool played = std::holds_alternative<SeenPlayed>(event);
      if (played && view.table.trick().empty()) tell_trick(view.table);
      const Phase phase = view.table.phase();
      const bool opening = phase < Phase::roll && std::exchange(announced_, phase) != phase;
      if (!opening && !std::holds_alternative<SeenRolled>(event)) continue;
      console_.say(Lines{{}, round_heading(view.table)});
      console_.say(draw_situation(view));
      if (doomed(view.table)) {
        console_.say(paint(Style::bad, phrase("terminal:doomed")));
      }
      if (!view.to_move()) console_.say();
    }
  }

  Sitting& sitting_;
  const Console& console_;
  Room room_;
  Names names_;
  double banana_price_;
  std::size_t told_ = 0;
  Phase announced_ = Phase::deal;  ///< The last of those before the first roll to get a heading.
  std::optional<Move> hinted_;
  bool quit_ = false;
};

}  // namespace

Result<GameLeft> play_one_game(Sitting& sitting, const GamePlan& plan) {
  return room_for(seating_of(sitting), plan).map([&](Room room) {
    return GameInProgress(sitting, std::move(room), plan.terms.banana_price).play();
  });
}

}  // namespace sambiki

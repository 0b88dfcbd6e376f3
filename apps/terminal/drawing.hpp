#pragma once

#include "rules/progress.hpp"
#include "rules/view.hpp"
#include "terminal/style.hpp"

// Lines that picture a game. They are drawn from a view, so they cannot show what it hides.

namespace sambiki {

using Names = BySeat<Text>;

/// A line across the screen with a title in it.
Text heading(const Text& title);

/// "▲ brown, on its side". Each fur has its own mark, so that colour is never the only sign.
Text draw_monkey(SeenPlay play, Turn turn = Turn::none);

/// The story, the goals, the tasks and the extra rules; and how to follow those at a real table.
Lines draw_briefing(const Scenario& scenario, bool with_pieces = false);

/// Who is the first, second and third player.
Text draw_places(const Table& table, const Names& names);

/// A task's number, its name if it has one, and what it asks.
Text draw_task(const Scenario& scenario, int task);

/// Each goal and task, with its status and each player's count.
Lines draw_goals(const Table& table, const Names& names);

/// Each seat's tricks, bid, trait, talk and lacks, and as much of the others' hands as is seen.
Lines draw_seats(const SeatView& view, const Names& names);

/// One line for each colour.
Lines draw_hand(const SeenHand& hand);

Text draw_ladder(bool inverted);
Text draw_bananas(const Table& table);

/// What a seat did, at a table where it is the latest thing. Nothing for a deal or a roll.
Lines draw_event(const SeenEvent& event, const Table& table, const Names& names);

/// A monkey on the table, as it counts.
Text draw_play(Seat seat, SeenPlay play, Turn turn, const Table& table, const Names& names);

/// Who took the last trick and why, after its plays if `with_plays`.
Lines draw_last_trick(const Table& table, const Names& names, bool with_plays);

/// The basic game in a few lines.
Lines draw_basic_rules();

}  // namespace sambiki

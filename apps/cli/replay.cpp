#include <memory>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "core/try.hpp"
#include "notation/record.hpp"
#include "notation/spelling.hpp"
#include "present/position.hpp"
#include "referee/game.hpp"
#include "referee/projection.hpp"
#include "terminal/console.hpp"
#include "terminal/drawing.hpp"
#include "terminal/files.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

struct ReplayArguments {
  std::string path;
  int seat = -1;
  bool json = false;
};

Names seat_numbers() {
  Names names;
  for (const Seat seat : kSeats)
    names[seat] = phrase("commands:replay.seat", {{"number", index(seat)}});
  return names;
}

Lines draw_hands(const BySeat<SeenHand>& hands) {
  Lines lines;
  for (const Seat seat : kSeats) {
    if (hands[seat].sight() == Sight::nothing) continue;
    lines.push_back(verbatim("  ") + paint(Style::faint, phrase("commands:replay.holds",
                                                                {{"seat", seat_numbers()[seat]}})));
    for (const Text& line : draw_hand(hands[seat])) lines.push_back(verbatim("  ") + line);
  }
  return lines;
}

/// A legal record, told as `events` show it.
Lines draw_history(const Record& record, const std::vector<SeenEvent>& events) {
  Game game(record.setup);
  const Table& table = game.table();
  Lines lines = {draw_places(table, seat_numbers())};
  for (std::size_t at = 0; at < events.size() && game.apply(record.events[at]); ++at) {
    append(lines, draw_event(events[at], table, seat_numbers()));
    if (const auto* dealt = std::get_if<SeenDealt>(&events[at])) {
      append(lines, {{}, heading(phrase("commands:replay.deal"))});
      append(lines, draw_hands(dealt->hands));
    } else if (const auto* rolled = std::get_if<SeenRolled>(&events[at])) {
      append(lines, {{}, heading(phrase("terminal:round", {{"number", table.round() + 1}}))});
      append(lines, draw_hands(rolled->hands));
      lines.emplace_back();
    } else if (std::holds_alternative<SeenPlayed>(events[at]) && table.trick().empty()) {
      append(lines, draw_last_trick(table, seat_numbers(), false));
    }
  }
  return lines;
}

Lines draw_ending(const Table& table, MoveSet legal) {
  const bool stopped = table.phase() != Phase::over && doomed(table);
  Lines lines = {{},
                 heading(phrase(subkey("commands:replay.result",
                                       stopped ? "stopped" : keyword(outcome(table)))))};
  append(lines, draw_goals(table, seat_numbers()));
  lines.push_back(phrase("commands:replay.left", {{"bananas", bananas_text(table.bananas())}}));
  if (const auto seat = table.to_move())
    lines.push_back(phrase("commands:replay.to_move", {{"seat", seat_numbers()[*seat]}}));
  for (const Move move : legal) lines.push_back(verbatim("  • ") + capitalised(move_text(move)));
  return lines;
}

void print_story(const Record& record, const Game& game, std::optional<Seat> seat) {
  std::vector<SeenEvent> events;
  if (seat) {
    events = project(record, seat).events;
  } else {
    for (const Event& event : record.events) events.push_back(in_full_sight(event));
  }
  const Console console(spoken());
  console.say(heading(users_text(record.setup.scenario->name)));
  console.say(draw_briefing(*record.setup.scenario));
  console.say(draw_history(record, events));
  console.say(draw_ending(game.table(), seat ? game.view(seat).legal() : game.legal()));
}

Result<void> run_replay(const ReplayArguments& arguments) {
  const std::string name = input_name(arguments.path);
  const Result<std::string> bytes = read_input(arguments.path, kMaxJsonBytes);
  SAMBIKI_TRY(bytes);
  const Result<Record> record = read_record(*bytes, name);
  if (!record) return fail(naming_the_kind(record.error(), FileKind::record, name, *bytes));
  const Result<Game> game = replay(*record);
  if (!game) return fail(in_file(name, game.error()));

  const auto seat = arguments.seat < 0 ? std::nullopt : std::optional(kSeats[arguments.seat]);
  if (!arguments.json) {
    print_story(*record, *game, seat);
    return {};
  }
  JsonWriter out;
  if (seat) {
    write_view(out, project(*record, seat));
  } else {
    write_position(out, game->table(), game->legal());
  }
  print_line(out.text());
  return {};
}

}  // namespace

Command replay_command() {
  const auto arguments = std::make_shared<ReplayArguments>();
  return {"replay",
          phrase("commands:replay.summary"),
          {"sambiki replay game.json", "sambiki replay game.json --seat 1 --json"},
          {argument("RECORD", arguments->path, phrase("commands:replay.record")).needed(),
           number_option("--seat", arguments->seat, 0, kSeatCount - 1,
                         phrase("commands:replay.only_seat")),
           json_flag(arguments->json)},
          [arguments] { return run_replay(*arguments); }};
}

}  // namespace sambiki

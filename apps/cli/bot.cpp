#include <cstdio>
#include <memory>

#include "bots/bot_cache.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/threads.hpp"
#include "core/try.hpp"
#include "notation/record.hpp"
#include "system/process.hpp"

namespace sambiki {
namespace {

struct BotArguments {
  std::string name = "partner";
  std::optional<std::uint64_t> seed = 0;
};

/// Nothing at the end of input. A line past the limit is cut just beyond it, for the reader to
/// refuse.
std::optional<std::string> next_view_line() {
  std::string line;
  for (int c = std::getchar(); c != '\n' && line.size() <= kMaxJsonBytes; c = std::getchar()) {
    if (c == EOF) return line.empty() ? std::nullopt : std::optional(line);
    line += static_cast<char>(c);
  }
  return line;
}

Result<void> require_turn(const SeatView& view) {
  if (view.to_move()) return {};
  if (!view.viewer) return fail("not_your_turn.spectator");
  const std::optional<Seat> mover = view.table.to_move();
  if (mover)
    return fail("not_your_turn.other_seat",
                {{"seat", index(*view.viewer)}, {"mover", index(*mover)}});
  return fail("not_your_turn.no_seat", {{"seat", index(*view.viewer)},
                                        {"why", to_error(out_of_phase(view.table.phase())).text}});
}

Result<Move> answer_view(const std::string& line, BotKind kind, BotCache& bots, Rng rng) {
  const Result<SeenRecord> seen = read_view(line);
  SAMBIKI_TRY(seen);
  const Result<SeatView> view = view_from(*seen);
  if (!view) {
    return fail(
        reworded(view.error(), phrase("faults:place.view", {{"fault", view.error().text}})));
  }
  SAMBIKI_TRY(require_turn(*view));
  return bots.get(kind, seen->setup, {.parallel = on_threads(usable_cores())})->choose(*view, rng);
}

Result<void> run_bot(const BotArguments& arguments) {
  const Result<BotKind> kind = parse_bot(arguments.name);
  SAMBIKI_TRY(kind);
  BotCache bots;
  int number = 0;
  while (const std::optional<std::string> line = next_view_line()) {
    ++number;
    if (line->find_first_not_of(" \t\r") == std::string::npos) continue;
    // A bot that thinks answers a view alike wherever it comes; `random` draws afresh each time.
    const Rng rng(arguments.seed.value_or(0), *kind == BotKind::random ? number : 0);
    Result<Move> move = answer_view(*line, *kind, bots, rng);
    if (!move) {
      move.error().line = number;
      return fail(in_file("", move.error()));
    }
    JsonWriter out;
    write_move(out, *move);
    print_line(out.text());
    SAMBIKI_TRY(flush_output());
  }
  return {};
}

}  // namespace

Command bot_command() {
  const auto arguments = std::make_shared<BotArguments>();
  return {"bot",
          phrase("commands:bot.summary"),
          {"sambiki replay game.json --seat 0 --json | sambiki bot --bot partner --seed 1"},
          {text_option("--bot", "NAME", arguments->name, phrase("commands:option.bot")),
           seed_option(arguments->seed, phrase("commands:bot.seed"))},
          [arguments] { return run_bot(*arguments); }};
}

}  // namespace sambiki

#include <memory>
#include <vector>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "lab/puzzles/miner.hpp"
#include "notation/record.hpp"
#include "notation/spelling.hpp"

namespace sambiki {
namespace {

struct PuzzlesArguments {
  int mine = 0;
  bool json = false;
};

void print_puzzles_json(const std::vector<Puzzle>& list) {
  JsonWriter out;
  out.begin_array();
  for (const Puzzle& puzzle : list) {
    out.begin_object().field("id", puzzle.id).field("idea", keyword(puzzle.idea));
    write_record(out.field("level", puzzle.level).key("record"), puzzle.record);
    write_move(out.key("answer"), puzzle.answer);
    write_move(out.key("obvious"), puzzle.obvious);
    out.field("margin", puzzle.margin).end_object();
  }
  print_line(out.end_array().text());
}

Result<void> run_puzzles(const PuzzlesArguments& arguments) {
  const std::vector<Puzzle> list = arguments.mine > 0 ? mine_puzzles(arguments.mine) : puzzles();
  if (arguments.json) {
    print_puzzles_json(list);
  } else if (arguments.mine > 0) {
    for (const Puzzle& puzzle : list) print_line(puzzle_line(puzzle));
  } else {
    for (const Puzzle& puzzle : list) {
      print_line(
          verbatim(fmt::format("{:16}", puzzle.id)) +
          phrase("puzzles:listed", {{"idea", phrase(subkey("puzzles:idea", keyword(puzzle.idea)))},
                                    {"level", puzzle.level}}));
    }
    print_line(phrase("puzzles:where"));
  }
  return {};
}

}  // namespace

Command puzzles_command() {
  constexpr int kMostGamesMined = 1'000'000;
  const auto arguments = std::make_shared<PuzzlesArguments>();
  return {"puzzles",
          phrase("puzzles:summary"),
          {"sambiki puzzles --json", "sambiki puzzles --mine 5000 > mined.txt"},
          {number_option("--mine", arguments->mine, 1, kMostGamesMined, phrase("puzzles:mine")),
           json_flag(arguments->json)},
          [arguments] { return run_puzzles(*arguments); }};
}

}  // namespace sambiki

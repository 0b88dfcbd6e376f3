#include "cli/outside_bots.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <iterator>
#include <memory>
#include <sstream>
#include <vector>

#include <nlohmann/json.hpp>

#include "cli/input.hpp"
#include "core/try.hpp"
#include "notation/record.hpp"
#include "notation/text.hpp"
#include "referee/projection.hpp"
#include "system/causes.hpp"
#include "system/child.hpp"

namespace sambiki {
namespace {

/// A program needs no story and no translations, and an earlier release's refuses a language that
/// it does not know.
std::shared_ptr<const Scenario> for_programs(Scenario scenario) {
  scenario.name = verbatim(scenario.name.in(Language::english));
  scenario.story = {};
  return std::make_shared<const Scenario>(std::move(scenario));
}

constexpr std::string_view kExecPrefix = "exec:";

/// A program may remember what it was asked. So the games are dealt round a fixed number of tables,
/// each with programs of its own, and each program hears the same on any number of threads.
constexpr std::size_t kProgramTables = 4;
constexpr std::uint64_t kProgramGamesPerBatch = 16 * kProgramTables;

std::vector<std::string> words_of_command(const std::string& command) {
  std::istringstream words(command);
  return {std::istream_iterator<std::string>(words), {}};
}

Result<Move> move_in(const Child::Answer& answer, Seat seat, std::chrono::seconds patience) {
  switch (answer.fault) {
    case Child::Fault::none: break;
    case Child::Fault::ended: return fail("bot_failed.ended");
    case Child::Fault::stalled: return fail("bot_failed.stalled", {{"seconds", patience.count()}});
    case Child::Fault::too_long:
      return fail("bot_failed.too_long", {{"bytes", Child::kLongestLine}});
    case Child::Fault::unasked: return fail("bot_failed.unasked", {{"line", excerpt(answer.line)}});
  }
  const Result<Json> json = parse_utf8_json(answer.line);
  SAMBIKI_TRY(json);
  return move_from_json(*json, seat);
}

/// Each seat has a process to itself, so that none sees two views of one game.
class ProgramTable {
 public:
  Result<Record> play(const Simulation& simulation, const Entrants& entrants,
                      std::chrono::seconds patience, std::uint64_t number) {
    Seat asked{};
    BySeat<int> moves{};
    Child::Answer answer;
    Simulation::Guests guests;
    const auto told = for_programs(*simulation.setup().scenario);
    for (const Seat seat : kSeats) {
      const std::string& command = entrants.commands[seat];
      if (command.empty()) continue;
      if (!programs_[seat]) programs_[seat] = Child::start(words_of_command(command));
      if (!programs_[seat]) {
        const Text cause = system_cause(errno);
        return fail("bot_failed.start", {{"bot", entrants.name(seat)}, {"cause", cause}});
      }
      guests[seat] = [&, seat](const Record& so_far) {
        SeenRecord seen = project(so_far, seat);
        seen.setup.scenario = told;
        JsonWriter view;
        write_view(view, seen);
        asked = seat;
        ++moves[seat];
        answer = programs_[seat]->ask(view.text(), patience);
        return move_in(answer, seat, patience);
      };
    }
    Result<Record> record = simulation.record(number, guests);
    if (record) return record;
    Text fault = record.error().text;
    if (answer.fault == Child::Fault::none) {
      fault = error_of("bot_failed.refused", {{"line", excerpt(answer.line)}, {"why", fault}}).text;
    }
    return fail("bot_failed", {{"bot", entrants.name(asked)},
                               {"seat", index(asked)},
                               {"game", number + 1},
                               {"move", moves[asked]},
                               {"fault", fault}});
  }

 private:
  BySeat<std::unique_ptr<Child>> programs_;
};

}  // namespace

std::string Entrants::name(Seat seat) const {
  if (commands[seat].empty()) return std::string(name_of(lineup[seat]));
  return std::string(kExecPrefix) + terminal_safe(commands[seat]);
}

Result<Entrants> parse_entrants(std::string_view typed) {
  const auto given = std::count(typed.begin(), typed.end(), ',') + 1;
  if (given != 1 && given != kSeatCount) {
    return fail("bad_option.bots", {{"wanted", kSeatCount}, {"given", given}});
  }
  Entrants entrants;
  for (const Seat seat : kSeats) {
    std::string_view entry = typed.substr(0, typed.find(','));
    if (entry.size() < typed.size()) typed.remove_prefix(entry.size() + 1);
    entry.remove_prefix(std::min(entry.find_first_not_of(' '), entry.size()));
    if (entry.starts_with(kExecPrefix)) {
      entrants.commands[seat] = entry.substr(kExecPrefix.size());
      if (words_of_command(entrants.commands[seat]).empty()) return fail("bot_failed.no_command");
      continue;
    }
    const Result<BotKind> kind = parse_bot(entry);
    SAMBIKI_TRY(kind);
    entrants.lineup[seat] = *kind;
  }
  return entrants;
}

Result<Share> simulate_with_programs(const Simulation& simulation, const Entrants& entrants,
                                     std::chrono::seconds patience, std::uint64_t games,
                                     const SimulateOptions& options) {
  std::array<ProgramTable, kProgramTables> tables;
  Share won;
  while (won.tries < games) {
    std::vector<Result<Record>> batch(std::min(games - won.tries, kProgramGamesPerBatch));
    // No game is begun after one that failed, and none before it is left out.
    std::atomic<std::size_t> end = batch.size();
    options.parallel(tables.size(), [&](std::size_t table) {
      for (std::size_t at = table; at < end; at += tables.size()) {
        batch[at] = tables[table].play(simulation, entrants, patience, won.tries + at);
        if (!batch[at]) end = at;
      }
    });
    for (const Result<Record>& record : batch) {
      SAMBIKI_TRY(record);
      ++won.tries;
      won.hits += replay(*record)->outcome() == Outcome::won ? 1 : 0;
      if (!options.records) continue;
      SAMBIKI_TRY(options.records(record_to_text(*record) + '\n'));
    }
    if (options.progress) {
      options.progress(static_cast<double>(won.tries) / static_cast<double>(games));
    }
  }
  return won;
}

}  // namespace sambiki

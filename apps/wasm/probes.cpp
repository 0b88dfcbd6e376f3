#include "wasm/probes.hpp"

#include <memory>
#include <utility>

#include "lab/simulation.hpp"
#include "notation/record.hpp"
#include "notation/scenario.hpp"
#include "present/position.hpp"
#include "referee/projection.hpp"
#include "room/daily_plan.hpp"
#include "service/http/message.hpp"

namespace sambiki {

std::string probe_replay(const std::string& record) {
  const Result<Record> read = read_record(record);
  if (!read) return refusal(read.error()).body;
  const Result<Game> game = replay(*read);
  if (!game) return refusal(game.error()).body;

  JsonWriter out;
  write_position(out.begin_object().key("position"), game->table(), game->legal());
  out.key("views").begin_array();
  for (const Seat seat : kSeats) write_view(out, project(*read, seat));
  return out.end_array().end_object().take();
}

std::string probe_simulate(const std::string& scenario, const std::string& bot, unsigned seed,
                           unsigned games) {
  Result<Scenario> read = read_scenario(scenario);
  if (!read) return refusal(read.error()).body;
  const auto kind = bot_named(bot);
  if (!kind) return refusal(error_of("unknown_bot.listed")).body;

  BotCache bots;
  const Simulation simulation({std::make_shared<Scenario>(std::move(*read))}, three(*kind), seed,
                              bots);
  std::string lines;
  for (unsigned game = 0; game < games; ++game) {
    lines += record_to_text(simulation.record(game)) + '\n';
  }
  return lines;
}

std::string probe_daily(const std::string& date) {
  const Result<Date> read = read_date(date);
  return read ? daily_fingerprint(*read) : refusal(read.error()).body;
}

}  // namespace sambiki

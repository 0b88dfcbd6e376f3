// Any bytes are refused with a message fit for a terminal, or are a scenario that round-trips.

#include "notation/scenario.hpp"

#include <cstdint>
#include <cstdlib>

#include "notation/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace sambiki;
  const Result<Scenario> scenario = read_scenario({reinterpret_cast<const char*>(data), size});
  if (!scenario) {
    const std::string& message = scenario.error().message;
    if (message.empty() || terminal_safe(message) != message) std::abort();
    return 0;
  }
  JsonWriter json;
  write_scenario(json, *scenario);
  if (read_scenario(json.text()) != *scenario) std::abort();
  if (read_scenario(scenario_to_toml(*scenario)) != *scenario) std::abort();
  return 0;
}

#include "cli/odds_option.hpp"

#include <nlohmann/json.hpp>

#include "notation/scenario.hpp"
#include "notation/spelling.hpp"

namespace sambiki {

Parameter odds_option(std::string& typed) {
  return text_option("--odds", "A,B,C,D", typed, phrase("commands:option.odds"));
}

// The odds go through the scenario reader, so that they meet the same rules as a file's.
Result<Scenario> with_typed_odds(const Scenario& scenario, const std::string& typed) {
  if (typed.empty()) return scenario;
  const Result<Json> weights = parse_json('[' + typed + ']');
  if (!weights || weights->size() != kPoseCount) {
    return fail("bad_option.odds");
  }
  Json changed = scenario_to_json(scenario);
  for (const Pose pose : kPoses) changed["odds"][keyword(pose)] = weights->at(index(pose));
  return scenario_from_json(changed);
}

}  // namespace sambiki

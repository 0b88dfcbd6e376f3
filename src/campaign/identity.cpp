#include "campaign/identity.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "notation/scenario.hpp"

namespace sambiki {
namespace {

using Likeness = bool (*)(const KnownScenario& was, const KnownScenario& now);

bool same_content(const KnownScenario& was, const KnownScenario& now) {
  return was.title == now.title && was.rules == now.rules;
}

/// Two of file, title and rules must agree, and the surest signs are tried first. One that was
/// removed comes back only as it was.
constexpr std::array<Likeness, 4> kLikenesses = {
    [](const KnownScenario& was, const KnownScenario& now) {
      return !was.gone && was.file == now.file && same_content(was, now);
    },
    [](const KnownScenario& was, const KnownScenario& now) {
      return !was.gone && same_content(was, now);
    },
    same_content,
    [](const KnownScenario& was, const KnownScenario& now) {
      return !was.gone && was.file == now.file &&
             (was.title == now.title || was.rules == now.rules);
    }};

bool has_key(const std::vector<KnownScenario>& scenarios, const std::string& key) {
  return std::any_of(scenarios.begin(), scenarios.end(),
                     [&](const KnownScenario& scenario) { return scenario.key == key; });
}

}  // namespace

std::vector<KnownScenario> recognise(const std::vector<KnownScenario>& known,
                                     const Campaign& campaign, const KeysByFile& vouched) {
  std::vector<KnownScenario> found;
  found.reserve(campaign.scenarios.size());
  for (const CampaignScenario& entry : campaign.scenarios) {
    // Whatever a group played before it knew any scenario is filed under the file's key.
    found.push_back({known.empty() ? entry.key : "", entry.file,
                     entry.scenario.name.in(Language::english), entry.rules, entry.rules});
  }

  std::vector<bool> claimed(known.size());
  const auto pair_up = [&](const auto& alike) {
    for (KnownScenario& now : found) {
      for (std::size_t at = 0; at < known.size() && now.key.empty(); ++at) {
        if (claimed[at] || !alike(known[at], now)) continue;
        claimed[at] = true;
        now.key = known[at].key;
        now.first_rules = known[at].first_rules;
      }
    }
  };
  pair_up([&](const KnownScenario& was, const KnownScenario& now) {
    const auto given = vouched.find(now.file);
    return given != vouched.end() && given->second == was.key;
  });
  for (const Likeness alike : kLikenesses) pair_up(alike);

  for (KnownScenario& now : found) {
    for (std::string key = now.title + now.rules; now.key.empty();) {
      key = short_digest(key);
      if (!has_key(known, key) && !has_key(found, key)) now.key = key;
    }
  }
  for (std::size_t at = 0; at < known.size(); ++at) {
    if (!claimed[at]) found.emplace_back(known[at]).gone = true;
  }
  return found;
}

std::string short_digest(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;  // FNV-1a
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return fmt::format("{:012x}", (hash ^ (hash >> 48U)) & 0xffffffffffff);
}

std::string rules_digest(Scenario scenario) {
  scenario.story = {};
  for (Task& task : scenario.tasks) task.name = {};
  Json json = scenario_to_json(scenario);
  json.erase("name");
  return short_digest(json.dump());
}

}  // namespace sambiki

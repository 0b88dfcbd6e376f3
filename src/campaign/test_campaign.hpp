#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "campaign/next_game.hpp"
#include "campaign/past_game.hpp"

// Small campaigns for tests, so that none depends on the scenarios that we ship.

namespace sambiki {

/// The value of `result`. An error fails the test, with its message.
template <typename T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().code + ": " + result.error().message);
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

/// The code of `result`'s error, or "ok".
template <typename T>
std::string code_of(const Result<T>& result) {
  return result ? "ok" : result.error().code;
}

/// A scenario in which all three bananas may be spent.
inline std::string scenario_text(const std::string& name) {
  return "format = 1\nname = \"" + name +
         "\"\n[bananas]\nuses = [\"trump\"]\n[[goal]]\nwho = \"each\"\nat_least = 1\n";
}

/// Each scenario is named as its file is.
inline std::vector<CampaignFile> files_named(const std::vector<std::string>& names) {
  std::vector<CampaignFile> files;
  files.reserve(names.size());
  for (const std::string& name : names) files.push_back({name, scenario_text(name)});
  return files;
}

/// "1-a.toml", "2-b.toml" and so on.
inline Campaign test_campaign(int size) {
  std::vector<std::string> names;
  for (int number = 1; number <= size; ++number) {
    names.push_back(std::to_string(number) + "-" + static_cast<char>('a' + number - 1) + ".toml");
  }
  return must(read_campaign("test", files_named(names)));
}

/// The group's next game in `mode`, as the scorepad would report it.
inline FinishedGame next_result(const Group& group, const Campaign& campaign, Mode mode, bool won,
                                int bananas_spent = 0) {
  const std::string key = "game-" + std::to_string(group.games + 1);
  return must(scorepad_game(must(next_game(group, campaign, mode)), key, won, bananas_spent));
}

}  // namespace sambiki

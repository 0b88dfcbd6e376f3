#include "terminal/terminal.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

#include "campaign/memory_group_store.hpp"
#include "core/try.hpp"
#include "store/sqlite_group_store.hpp"
#include "terminal/files.hpp"
#include "terminal/groups.hpp"

namespace sambiki {
namespace {

Text mode_hint(Mode mode) { return phrase(subkey("terminal:about", mode_word(mode))); }

Choice described(const Text& label, const Text& description) {
  constexpr int kDescriptionColumn = 22;
  return {padded(label, kDescriptionColumn) + paint(Style::faint, description)};
}

Lines draw_welcome() {
  return {heading(verbatim("Sambiki 🙈🙉🙊")), paint(Style::faint, phrase("terminal:unofficial"))};
}

/// The first menu, and who is playing.
class Lobby {
 public:
  Lobby(Sitting& sitting, const TerminalOptions& options) : sitting_(sitting), options_(options) {}

  Result<void> run() {
    SAMBIKI_TRY(guests_.add(Save{Group{.id = "guests", .name = "Guests"}}, ""));
    SAMBIKI_TRY(options_.group.empty() ? seat_group(std::nullopt) : seat_named_group());
    if (options_.series) return play(*options_.series);
    sitting_.console.say(draw_welcome());
    while (!leaving_) SAMBIKI_TRY(first_menu());
    return {};
  }

 private:
  struct Entry {
    Choice choice;
    std::function<Result<void>()> act;
  };

  Result<GroupStore*> saved_groups() {
    if (store_) return &*store_;
    const Result<std::filesystem::path> folder = data_folder(options_.data_folder);
    Result<std::unique_ptr<Database>> opened = folder.and_then(Database::open);
    SAMBIKI_TRY(opened);
    database_ = std::move(*opened);
    return &store_.emplace(*database_);
  }

  [[nodiscard]] Result<Campaign> campaign_of(GroupStore& store, const std::string& id) const {
    if (options_.campaign) return *options_.campaign;
    const Result<Group> group = store.group(id);
    SAMBIKI_TRY(group);
    return group->plays_own ? own_campaign_of(store, id) : builtin_campaign();
  }

  Result<void> seat_group(const std::optional<std::string>& id) {
    const Result<GroupStore*> store = id ? saved_groups() : &guests_;
    SAMBIKI_TRY(store);
    Result<Campaign> campaign = campaign_of(**store, id.value_or("guests"));
    SAMBIKI_TRY(campaign);
    party_ = {*store, id.value_or("guests"), !id, std::move(*campaign)};
    settled_ = settled_ || id;
    return {};
  }

  Result<void> seat_named_group() {
    return saved_groups()
        .and_then([&](GroupStore* store) {
          return find_or_add_group(sitting_.console, *store, options_.group);
        })
        .and_then([&](const std::string& id) { return seat_group(id); });
  }

  Result<void> ask_who_plays() {
    settled_ = true;
    return saved_groups()
        .and_then([&](GroupStore* store) { return choose_group(sitting_.console, *store); })
        .and_then([&](const std::optional<std::string>& id) { return seat_group(id); });
  }

  Result<SeriesChoice> completed(SeriesChoice choice) {
    choice.bananas = options_.bananas;
    if (!picks_scenario(choice.mode) || choice.number) return choice;
    std::vector<Choice> choices;
    for (const CampaignScenario& entry : party_.campaign.scenarios) {
      choices.push_back({users_text(entry.scenario.name)});
    }
    const Result<std::size_t> picked =
        sitting_.console.choose(phrase("terminal:ask_scenario"), choices);
    SAMBIKI_TRY(picked);
    choice.number = static_cast<int>(*picked) + 1;
    return choice;
  }

  Result<void> play(const SeriesChoice& choice) {
    leaving_ = true;
    return completed(choice).and_then(
        [&](const SeriesChoice& whole) { return play_series(sitting_, party_, whole); });
  }

  Result<void> play_mode(Mode mode) {
    if (continues(mode) && !settled_) SAMBIKI_TRY(ask_who_plays());
    return play({mode});
  }

  Result<void> open_scorepad() {
    if (!settled_) SAMBIKI_TRY(ask_who_plays());
    std::vector<Choice> choices;
    for (const Mode mode : kModes) choices.push_back(described(mode_name(mode), mode_hint(mode)));
    const Result<std::size_t> picked =
        sitting_.console.choose(phrase("terminal:ask_mode"), choices, index(Mode::sequence));
    SAMBIKI_TRY(picked);
    leaving_ = true;
    return completed({kModes[*picked]}).and_then([&](const SeriesChoice& whole) {
      return keep_score(sitting_, party_, whole);
    });
  }

  std::vector<Entry> entries_for(const Group& group) {
    const Mode usual = party_.guests ? Mode::single : latest_run(group);
    const Result<NextGame> next = next_game(group, party_.campaign, usual);
    const GameSlot slot = next ? next->slot : GameSlot{};
    std::vector<Entry> entries = {
        {described(phrase("terminal:menu.play"), scenario_title(slot.number, slot.name)),
         [this, usual, slot] {
           return play({usual, slot.number});
         }}};
    std::vector<Mode> modes = {Mode::quick};
    std::remove_copy(kModes.begin(), kModes.end(), std::back_inserter(modes), Mode::quick);
    for (const Mode mode : modes) {
      const bool begun = group.standing(party_.campaign.id).runs.contains(mode);
      entries.push_back({described(mode_name(mode), begun ? draw_run(group, party_.campaign, mode)
                                                          : mode_hint(mode)),
                         [this, mode] { return play_mode(mode); }});
    }
    entries.push_back(
        {described(phrase("terminal:menu.scorepad"), phrase("terminal:about.scorepad")),
         [this] { return open_scorepad(); }});
    entries.push_back({described(phrase("terminal:menu.groups"), phrase("terminal:about.groups")),
                       [this] { return ask_who_plays(); }});
    if (!party_.guests) {
      entries.push_back(
          {described(phrase("terminal:menu.progress"), phrase("terminal:about.progress")),
           [this] { return visit_group(sitting_, party_); }});
    }
    return entries;
  }

  Result<void> first_menu() {
    const Result<Group> group = party_.group();
    SAMBIKI_TRY(group);
    const std::vector<Entry> entries = entries_for(*group);
    std::vector<Choice> choices;
    for (const Entry& entry : entries) choices.push_back(entry.choice);
    choices.push_back({phrase("terminal:aside.quit"), phrase("terminal:aside.quit_key")});
    const Text who = party_.guests ? Text{} : users_text(verbatim(group->name + ": "));
    sitting_.console.say();
    const Result<std::size_t> picked =
        sitting_.console.choose(who + phrase("terminal:menu.ask"), choices);
    SAMBIKI_TRY(picked);
    leaving_ = *picked == entries.size();
    return leaving_ ? Result<void>() : entries[*picked].act();
  }

  Sitting& sitting_;
  const TerminalOptions& options_;
  MemoryGroupStore guests_;
  std::unique_ptr<Database> database_;
  std::optional<SqliteGroupStore> store_;
  Party party_;
  bool settled_ = false;  ///< The player has said who is playing.
  bool leaving_ = false;
};

}  // namespace

Result<void> run_terminal(Sitting& sitting, const TerminalOptions& options) {
  return Lobby(sitting, options).run();
}

}  // namespace sambiki

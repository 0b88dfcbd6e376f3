#include "terminal/groups.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

#include <fmt/chrono.h>

#include "core/try.hpp"
#include "notation/json.hpp"
#include "notation/keywords.hpp"
#include "notation/record.hpp"
#include "terminal/coaching.hpp"
#include "terminal/files.hpp"
#include "terminal/prompts.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

/// Empty if no group has this name.
Result<std::string> group_named(GroupStore& store, const std::string& name) {
  return store.groups().map([&](const std::vector<Group>& groups) {
    std::string alike;
    for (const Group& group : groups) {
      if (group.name == name) return group.id;
      if (alike.empty() && fold_keyword(group.name) == fold_keyword(name)) alike = group.id;
    }
    return alike;
  });
}

Result<std::string> add_named_group(const Console& console, GroupStore& store) {
  return console.ask(phrase("terminal:group.ask_name")).and_then([&](const std::string& name) {
    return find_or_add_group(console, store, name);
  });
}

/// An import is always a new group, under a name that no other has.
Result<std::string> import_group(const Console& console, GroupStore& store) {
  const Result<std::string> path = ask_path(console, phrase("terminal:group.ask_file"));
  SAMBIKI_TRY(path);
  const Result<std::string> bytes = read_file(*path, kMaxSaveBytes);
  SAMBIKI_TRY(bytes);
  Result<Save> save = read_save(*bytes);
  if (!save) {
    return fail(naming_the_kind(in_file(*path, save.error()), FileKind::group, *path, *bytes));
  }
  while (true) {
    const Result<std::string> taken = group_named(store, save->group.name);
    SAMBIKI_TRY(taken);
    if (taken->empty()) break;
    const Result<std::string> name =
        console
            .ask(phrase("terminal:group.name_taken",
                        {{"name", users_text(verbatim(save->group.name))}}))
            .and_then(valid_name);
    SAMBIKI_TRY(name);
    save->group.name = *name;
  }
  save->group.id = fresh_id();
  SAMBIKI_TRY(store.add(*save, ""));
  console.say(
      phrase("terminal:group.imported", {{"name", users_text(verbatim(save->group.name))}}));
  return save->group.id;
}

Text draw_past_game(const PastGame& past) {
  const FinishedGame& game = past.game;
  const auto time = static_cast<std::time_t>(game.time);
  const std::tm* local = std::localtime(&time);  // NOLINT(concurrency-mt-unsafe): one thread draws
  const std::tm day = local != nullptr ? *local : std::tm{};
  std::vector<Text> facts = {verbatim(fmt::format("{:%Y-%m-%d}", day)),
                             scenario_title(game.slot.number, game.slot.name),
                             game.won ? paint(Style::good, phrase("terminal:won"))
                                      : paint(Style::bad, phrase("terminal:lost"))};
  if (past.on_scorepad) facts.push_back(phrase("terminal:on_scorepad"));
  return joined(facts, " · ");
}

/// A past game may have been played in a browser, where any seat could be "you".
Names names_by_place(const GameSetup& setup) {
  Names names;
  for (const Place place : kPlaces) names[after(setup.first, index(place))] = place_name(place);
  return names;
}

Result<void> open_past_game(Sitting& sitting, const Party& party, const std::string& key) {
  const Result<std::optional<PastGame>> past = party.store->game(party.id, key);
  SAMBIKI_TRY(past);
  const std::string record = past->value_or(PastGame{}).game.record;
  if (record.empty()) {
    sitting.console.say(phrase("terminal:no_record"));
    return {};
  }
  enum Use : std::uint8_t { back, save, look_back, every_move };
  const Result<std::size_t> picked =
      sitting.console.choose(draw_past_game(**past), {{phrase("terminal:back")},
                                                      {phrase("terminal:save_record")},
                                                      {phrase("terminal:review.ask")},
                                                      {phrase("coach:sheet.every_move")}});
  SAMBIKI_TRY(picked);
  if (*picked == back) return {};
  if (*picked == save) return offer_to_save(sitting.console, record + "\n");
  return read_record(record).and_then([&](const Record& played) {
    const auto tell = *picked == every_move ? tell_every_move : tell_review;
    return tell(sitting, played, names_by_place(played.setup), {});
  });
}

Result<void> browse_games(Sitting& sitting, const Party& party) {
  constexpr int kPage = 10;
  for (int before = std::numeric_limits<int>::max();;) {
    const Result<std::vector<PastGame>> games = party.store->games(party.id, before, kPage);
    SAMBIKI_TRY(games);
    std::vector<Choice> choices = {{phrase("terminal:back")}};
    for (const PastGame& past : *games) choices.push_back({draw_past_game(past)});
    if (!games->empty() && games->back().serial > 1) choices.push_back({phrase("terminal:older")});
    const Result<std::size_t> picked =
        sitting.console.choose(phrase("terminal:past_games"), choices);
    SAMBIKI_TRY(picked);
    if (*picked == 0) return {};
    if (*picked > games->size()) {
      before = games->back().serial;
    } else {
      SAMBIKI_TRY(open_past_game(sitting, party, (*games)[*picked - 1].game.key));
    }
  }
}

Result<void> offer_fresh_start(const Console& console, const Party& party) {
  std::vector<Mode> modes;
  std::copy_if(kModes.begin(), kModes.end(), std::back_inserter(modes), continues);
  std::vector<Choice> choices = {{phrase("terminal:none")}};
  for (const Mode mode : modes) choices.push_back({mode_name(mode)});
  const Result<std::size_t> picked = console.choose(phrase("terminal:group.ask_restart"), choices);
  SAMBIKI_TRY(picked);
  if (*picked == 0) return {};
  SAMBIKI_TRY(party.store->update(party.id, [&](Group& group) -> Result<void> {
    start_over(group, party.campaign.id, modes[*picked - 1]);
    return {};
  }));
  return {};
}

}  // namespace

Result<std::string> find_or_add_group(const Console& console, GroupStore& store,
                                      const std::string& name) {
  const Result<std::string> tidy = valid_name(name);
  SAMBIKI_TRY(tidy);
  Result<std::string> known = group_named(store, *tidy);
  if (!known || !known->empty()) return known;
  const Save save{Group{.id = fresh_id(), .name = *tidy}};
  SAMBIKI_TRY(store.add(save, ""));
  console.say(phrase("terminal:group.is_new", {{"name", users_text(verbatim(*tidy))}}));
  return save.group.id;
}

Result<std::optional<std::string>> choose_group(const Console& console, GroupStore& store) {
  const Result<std::vector<Group>> groups = store.groups();
  SAMBIKI_TRY(groups);
  std::vector<Choice> choices = {{phrase("terminal:group.guests")}};
  for (const Group& group : *groups) {
    choices.push_back({users_text(verbatim(group.name)) + verbatim("  ") +
                       paint(Style::faint, phrase("terminal:games", {{"count", group.games}}))});
  }
  choices.push_back({phrase("terminal:group.new")});
  choices.push_back({phrase("terminal:group.import")});
  while (true) {
    const Result<std::size_t> picked = console.choose(phrase("terminal:group.ask_who"), choices, 1);
    SAMBIKI_TRY(picked);
    if (*picked == 0) return std::nullopt;
    if (*picked <= groups->size()) return (*groups)[*picked - 1].id;
    const bool imports = *picked + 1 == choices.size();
    const Result<std::string> id = (imports ? import_group : add_named_group)(console, store);
    if (id) return *id;
    if (id.error().code == kEndOfInput) return fail(id.error());
    tell_refusal(console, id.error());
  }
}

Result<void> visit_group(Sitting& sitting, const Party& party) {
  enum Errand : std::uint8_t { back, past_games, export_group, fresh_start };
  const Console& console = sitting.console;
  while (true) {
    const Result<Group> group = party.group();
    SAMBIKI_TRY(group);
    console.say(Lines{{}, heading(users_text(verbatim(group->name)))});
    console.say(draw_map(*group, party.campaign));
    console.say();
    const Result<std::size_t> picked =
        console.choose(phrase("terminal:what_next"), {{phrase("terminal:back")},
                                                      {phrase("terminal:past_games")},
                                                      {phrase("terminal:group.export")},
                                                      {phrase("terminal:group.restart")}});
    SAMBIKI_TRY(picked);
    if (*picked == back) return {};
    if (*picked == past_games) SAMBIKI_TRY(browse_games(sitting, party));
    if (*picked == fresh_start) SAMBIKI_TRY(offer_fresh_start(console, party));
    if (*picked == export_group) {
      const Result<ExportedSave> file = party.store->export_of(party.id);
      SAMBIKI_TRY(file);
      if (file->games_left_out > 0) console.say(phrase("terminal:group.export_shortened"));
      SAMBIKI_TRY(offer_to_save(console, file->text));
    }
  }
}

}  // namespace sambiki

#pragma once

#include <optional>
#include <string>

#include "campaign/group_store.hpp"
#include "campaign/journey.hpp"
#include "campaign/next_game.hpp"
#include "notation/json_writer.hpp"

namespace sambiki {

/// What a client's secret amounts to.
struct GroupProof {
  std::string digest;
  /// Whether it is the one that the computer's owner gives out for this group.
  bool from_owner = false;
};

/// What the routes of rooms and of groups both ask about a group. It touches only the store, so it
/// may run wherever the store may.
class Groups {
 public:
  /// `usual` is the campaign of each group that has not chosen its own.
  Groups(GroupStore& store, const Campaign& usual) : store_(store), usual_(usual) {}

  /// The group, if `proof` is of one of its secrets; otherwise `bad_secret`.
  [[nodiscard]] Result<Group> open(const std::string& id, const GroupProof& proof) const;

  /// The campaign that `group` plays now.
  [[nodiscard]] Result<Campaign> campaign(const Group& group) const;

  /// Whether the calls here may have to parse the group's own files, which is slow the first time.
  [[nodiscard]] bool has_files_to_parse(const std::string& id) const;
  /// Gets that over with.
  [[nodiscard]] Result<void> parse_files(const std::string& id) const;

  /// As `next_game`, for the group as it is stored now.
  [[nodiscard]] Result<NextGame> next(const std::string& id, Mode mode,
                                      std::optional<int> chosen = std::nullopt) const;

  /// Where the group stands in `mode`: the `group` of a room's state.
  Result<void> write_summary(JsonWriter& out, const std::string& id, Mode mode) const;

  /// As `GroupStore::count`.
  [[nodiscard]] Result<Group> count(const std::string& id, const FinishedGame& game) const {
    return store_.count(id, game, &usual_);
  }

  [[nodiscard]] GroupStore& store() const { return store_; }

 private:
  GroupStore& store_;
  const Campaign& usual_;
};

/// `{"id", "name", "mode", "number", "scenario", "scenarios", "finished", "bananas", ...}`, as
/// api/openapi.yaml describes.
void write_group_summary(JsonWriter& out, const Group& group, const Campaign& campaign,
                         const Journey& journey, Mode mode);

/// `{"campaign", "number", "title", "story", "art", "starts_at"}` of the chapter that holds a
/// scenario, or null if none does.
void write_chapter_of(JsonWriter& out, const Campaign& campaign, int scenario);

void write_chapters(JsonWriter& out, const Campaign& campaign);

/// The rows of `kWays`, in the order that a page offers them.
void write_ways(JsonWriter& out);

}  // namespace sambiki

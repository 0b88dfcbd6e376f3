#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "service/jobs/thinkers.hpp"
#include "service/rooms/audience.hpp"
#include "service/rooms/committer.hpp"
#include "service/rooms/room_state.hpp"

namespace sambiki {

/// What every live room works with.
struct RoomServices {
  const ServiceParts& parts;
  Thinkers& thinkers;
  Committer committer{parts};
};

/// A room in memory. Changes take turns: each edits a copy, and only once that is on disk does it
/// replace the room and reach any client. So nobody sees a roll that a crash could take back, and a
/// refusal or a full disk changes nothing.
class LiveRoom {
 public:
  using Edit = std::function<Result<void>(HostedRoom&)>;
  using Done = Committer::Done;

  /// Sets a bot thinking if it is one's turn, as it may be after a restart.
  LiveRoom(RoomServices& services, HostedRoom hosted);
  LiveRoom(const LiveRoom&) = delete;
  LiveRoom& operator=(const LiveRoom&) = delete;

  [[nodiscard]] const HostedRoom& hosted() const { return hosted_; }
  std::shared_ptr<const std::string> state(Viewer viewer, Language language);
  std::string state_since(Viewer viewer, Language language, int events) {
    return states(language).state_since(hosted_, viewer, events);
  }

  /// For a room just loaded: changes and watchers wait while a job parses its group's own files.
  void await_campaign();
  [[nodiscard]] bool awaits_campaign() const { return awaits_campaign_; }

  /// `done` is called once, before any later change is made.
  void change(Edit edit, Done done);

  Result<Watch> watch(const Watcher& watcher, Viewer viewer, std::string key);
  /// A request has come, which for a seat is a sign of life.
  void visit(Viewer viewer);
  /// Counts one reaction against the seat's allowance.
  bool may_react(Seat seat);
  void note_hint();
  void tick();

  /// Since when nothing has happened here, unless someone is watching or work is under way. Only
  /// then may the room be destroyed.
  [[nodiscard]] std::optional<std::chrono::milliseconds> idle_since() const;

 private:
  struct Change {
    Edit edit;
    Done done;
  };

  RoomStates& states(Language language);
  void run_changes();
  void finish_change(const Result<void>& outcome);
  void publish();
  void install(HostedRoom changed);
  void note_presence();
  void prompt_bot();
  /// Sees that a game of invented missions has another to follow it.
  void prompt_inventor();
  void play_for_bot(int turn, BotKind kind, const Move& move);

  RoomServices& services_;
  Platform& platform_;
  HostedRoom hosted_;
  /// By the tag of each language that has been asked for.
  std::map<std::string_view, RoomStates> states_;
  Audience audience_;
  RateLimiter reactions_{services_.parts.limits.reactions};
  /// The first is being saved.
  std::deque<Change> changes_;
  std::chrono::milliseconds last_visit_;
  bool awaits_campaign_ = false;
  bool bot_thinking_ = false;
  bool noting_presence_ = false;
  bool inventing_ = false;
  int invented_after_ = 0;  ///< The latest game after which that was done.
};

}  // namespace sambiki

#pragma once

#include <functional>
#include <vector>

#include "service/rooms/room_store.hpp"
#include "service/service.hpp"

namespace sambiki {

/// Saves rooms in the background. Whatever arrives while one batch waits for the disk forms the
/// next, so a busy server makes no more trips to the disk than a quiet one.
class Committer {
 public:
  using Done = std::function<void(const Result<void>&)>;

  explicit Committer(const ServiceParts& parts) : parts_(parts) {}

  void save(RoomWrite write, Done done);

 private:
  void commit_next();

  const ServiceParts& parts_;
  std::vector<RoomWrite> writes_;
  std::vector<Done> waiting_;
  bool committing_ = false;
};

}  // namespace sambiki

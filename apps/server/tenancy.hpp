#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "core/error.hpp"

namespace boost::interprocess {
class file_lock;
}

namespace sambiki {

/// One server's hold on a data folder. A server keeps its rooms in memory, so a second one there
/// would overwrite the first one's moves. The system lets go when the process ends in any way.
class Tenancy {
 public:
  /// Refuses with `data_in_use` while another server holds `folder`. `address` is left there for
  /// whoever comes next.
  static Result<Tenancy> take(const std::filesystem::path& folder, const std::string& address);

  Tenancy(Tenancy&&) noexcept;
  Tenancy& operator=(Tenancy&&) = delete;
  ~Tenancy();

  /// Whoever can read this from the folder is the computer's owner. It outlasts restarts.
  [[nodiscard]] const std::string& owner_key() const { return owner_key_; }

 private:
  Tenancy();

  std::unique_ptr<boost::interprocess::file_lock> lock_;
  std::string owner_key_;
};

/// The address of the page, with the key in the part that a browser sends to nobody.
std::string owner_address(const std::string& address, const std::string& key);

/// The owner's address of the server that last took `folder`, if this user may read it.
std::optional<std::string> tenant_owner_address(const std::filesystem::path& folder);

}  // namespace sambiki

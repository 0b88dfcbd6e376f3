#include "server/tenancy.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <span>
#include <system_error>

#include <boost/interprocess/sync/file_lock.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/try.hpp"
#include "store/database.hpp"
#include "system/causes.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace sambiki {
namespace {

// Windows lets nobody read a locked file, so the address has a file of its own.
constexpr const char* kLockFile = "server.lock";
constexpr const char* kAddressFile = "server.address";
constexpr const char* kKeyFile = "owner.key";
constexpr std::size_t kKeyBytes = 20;

std::string first_word_in(const std::filesystem::path& file) {
  std::string word;
  std::ifstream(file) >> word;
  return word;
}

tl::unexpected<Error> cannot_hold(const std::filesystem::path& file, const Text& cause) {
  return fail("data_unwritable.folder", {{"file", file.string()}, {"cause", cause}});
}

Result<void> replace_private_file(const std::filesystem::path& path, const std::string& line) {
  std::error_code absent;
  std::filesystem::remove(path, absent);
  const OpenFile file = create_file(path, Readers::only_owner);
  if (file && std::fputs((line + '\n').c_str(), file.get()) >= 0 && std::fflush(file.get()) == 0) {
    return {};
  }
  return cannot_hold(path, system_cause(errno));
}

Result<std::string> kept_key(const std::filesystem::path& file) {
  std::string key = first_word_in(file);
  if (key.size() == 2 * kKeyBytes) return key;
  std::array<std::uint8_t, kKeyBytes> bytes{};
  secure_random(std::as_writable_bytes(std::span(bytes)));
  key = fmt::format("{:02x}", fmt::join(bytes, ""));
  SAMBIKI_TRY(replace_private_file(file, key));
  return key;
}

}  // namespace

Tenancy::Tenancy() = default;
Tenancy::Tenancy(Tenancy&&) noexcept = default;
Tenancy::~Tenancy() = default;

Result<Tenancy> Tenancy::take(const std::filesystem::path& folder, const std::string& address) {
  SAMBIKI_TRY(make_data_folder(folder));
  const std::filesystem::path lock = folder / kLockFile;
  if (!create_file(lock, Readers::usual) && errno != EEXIST) {
    return cannot_hold(lock, system_cause(errno));
  }
  Tenancy tenancy;
  try {
    tenancy.lock_ = std::make_unique<boost::interprocess::file_lock>(lock.c_str());
    if (!tenancy.lock_->try_lock()) {
      return fail("data_in_use",
                  {{"folder", folder.string()}, {"address", first_word_in(folder / kAddressFile)}});
    }
  } catch (const boost::interprocess::interprocess_exception& fault) {
    return cannot_hold(lock, verbatim(fault.what()));
  }
  const auto key = kept_key(folder / kKeyFile);
  SAMBIKI_TRY(key);
  tenancy.owner_key_ = *key;
  // A server must start on a full disk too, and only a second start misses the address.
  static_cast<void>(replace_private_file(folder / kAddressFile, address));
  return tenancy;
}

std::string owner_address(const std::string& address, const std::string& key) {
  return address + "#/owner/" + key;
}

std::optional<std::string> tenant_owner_address(const std::filesystem::path& folder) {
  const std::string address = first_word_in(folder / kAddressFile);
  const std::string key = first_word_in(folder / kKeyFile);
  if (!address.starts_with("http://") || key.empty()) return std::nullopt;
  return owner_address(address, key);
}

}  // namespace sambiki

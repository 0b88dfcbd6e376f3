#include "store/backup.hpp"

#include <cerrno>
#include <cstdint>
#include <span>
#include <system_error>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <fmt/format.h>

#include "store/database.hpp"
#include "system/causes.hpp"
#include "system/files.hpp"
#include "system/process.hpp"

namespace sambiki {

// SQLite's backup interface starts again at each write, so on a busy server it never ends.
Result<void> back_up(const std::filesystem::path& folder, const std::filesystem::path& copy) {
  namespace fs = std::filesystem;
  constexpr int kWaitMilliseconds = 15'000;
  const fs::path original = folder / Database::kFileName;
  const auto cannot = [&](const Text& cause) {
    return fail("cannot_write.backup",
                {{"file", original.string()}, {"copy", copy.string()}, {"cause", cause}});
  };
  std::error_code fault;
  if (!fs::exists(original, fault) && !fault) {
    return fail("cannot_read.no_saves", {{"folder", folder.string()}});
  }
  if (fs::exists(copy, fault)) return cannot(system_cause(EEXIST));

  std::uint32_t unique = 0;
  secure_random(std::as_writable_bytes(std::span(&unique, 1)));
  const fs::path partial = fs::absolute(copy, fault) += fmt::format(".{:x}.partial", unique);
  if (!create_file(partial, Readers::only_owner)) {
    return cannot(system_cause(errno));
  }
  try {
    SQLite::Database db(original.string(), SQLite::OPEN_READONLY, kWaitMilliseconds);
    SQLite::Statement vacuum(db, "VACUUM INTO ?");
    vacuum.bind(1, partial.string());
    vacuum.exec();
    fs::rename(partial, copy);
    return {};
  } catch (const std::runtime_error& failure) {
    fs::remove(partial, fault);
    return cannot(verbatim(failure.what()));
  }
}

}  // namespace sambiki

#include "service/test_service.hpp"

namespace sambiki {
namespace {

class OwnerRoutes : public ServiceTest {
 protected:
  static constexpr const char* kKey = "the-key";

  void SetUp() override {
    computer = {.owner_key = kKey, .system = "windows", .share = [this](bool wanted) {
                  computer.shared = wanted;
                  computer.public_url.reset();
                  if (wanted) computer.public_url = "http://192.168.1.9:8080/";
                  return Result<void>();
                }};
  }

  Answer share(const Json& shared, const char* key = kKey) {
    return call("PATCH", "/api/owner", {{"shared", shared}}, key);
  }
};

TEST_F(OwnerRoutes, OnlyTheKeyOpensThem) {
  for (const char* key : {"", "another"}) {
    EXPECT_EQ(call("GET", "/api/owner", {}, key).status, 401);
    EXPECT_EQ(call("GET", "/api/owner/groups", {}, key).status, 401);
    EXPECT_EQ(share(true, key).status, 401);
  }
  EXPECT_EQ(call("GET", "/api/owner", {}, kKey).body["shared"], false);
}

TEST_F(OwnerRoutes, SharingChangesWhereInvitationsPoint) {
  EXPECT_EQ(share(true).body["shared"], true);
  EXPECT_EQ(call("GET", "/api/server").body["public_url"], "http://192.168.1.9:8080/");
  EXPECT_EQ(share(false).body["shared"], false);
  EXPECT_EQ(call("GET", "/api/server").body["public_url"], nullptr);
  EXPECT_EQ(share("yes").status, 400);

  computer.share = nullptr;
  EXPECT_EQ(share(true).body["error"], "sharing_fixed");
}

TEST_F(OwnerRoutes, ARecoveredSecretOpensOneGroupAndTheFirstStillDoes) {
  const Json older = call("POST", "/api/groups", {{"name", "Silva"}}).body;
  const Json newer = call("POST", "/api/groups", {{"name", "Souza"}}).body;
  const Json listed = call("GET", "/api/owner/groups", {}, kKey).body;
  ASSERT_EQ(listed.size(), 2U);
  EXPECT_EQ(listed[0]["name"], "Souza");
  const auto status = [&](const Json& group, const std::string& secret) {
    return call("GET", "/api/groups/" + group["id"].get<std::string>(), {}, secret).status;
  };
  EXPECT_EQ(status(newer, listed[0]["secret"]), 200);
  EXPECT_EQ(status(newer, newer["secret"]), 200);
  EXPECT_EQ(status(older, listed[0]["secret"]), 401);
  EXPECT_EQ(status(newer, kKey), 401);
  open({{"seats", {"human", "random", "random"}},
        {"group", {{"id", newer["id"]}, {"secret", listed[0]["secret"]}}}});

  computer.owner_key = "";
  EXPECT_EQ(status(newer, platform.hash("/" + newer["id"].get<std::string>())), 401);
}

}  // namespace
}  // namespace sambiki

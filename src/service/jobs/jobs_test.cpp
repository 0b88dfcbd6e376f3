#include "service/jobs/jobs.hpp"

#include <new>
#include <stdexcept>

#include "service/test_service.hpp"

namespace sambiki {
namespace {

TEST(Jobs, WorkThatThrowsIsRefusedAndFreesItsPlace) {
  TestPlatform platform;
  Backlog backlog(platform, {.per_client = 1, .in_all = 1});
  const auto answer_to = [&](const auto& fault) {
    Response answer;
    const auto work = [&](const Request&) -> Result<Response> { throw fault; };
    EXPECT_TRUE(
        backlog.answer(Queue::transfers, {}, work, [&](const auto& given) { answer = given; }));
    platform.settle();
    return answer;
  };
  EXPECT_EQ(answer_to(std::bad_alloc()).status, 429);
  const Response fault = answer_to(std::runtime_error("a hand"));
  EXPECT_EQ(fault.status, 500);
  EXPECT_EQ(fault.body.find("a hand"), std::string::npos);
  EXPECT_EQ(platform.warnings, (std::vector<std::string>{"busy", "fault"}));
}

TEST_F(ServiceTest, OldRoomsArePurgedAsSoonAsTheServerRuns) {
  const Party old = start({{"scenario", 1}});
  platform.advance(limits.room_is_deleted_after);
  const Party recent = start({{"scenario", 1}});
  restart();
  wait(1);
  EXPECT_EQ(call("GET", old.path).refusal(), "404 no_such_room");
  EXPECT_EQ(call("GET", recent.path).status, 200);
}

}  // namespace
}  // namespace sambiki

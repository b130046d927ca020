/** The routes for courses, and for a group's list of them. */

import { because } from "../../protocol/course_reasons.ts";
import {
  AddCourseRequest,
  CourseRecord,
  GroupCourses,
  GroupCoursesQuery,
  GroupCoursesRequest,
  OwnCourses,
  PublishRequest,
} from "../../protocol/courses.ts";
import { Refusal } from "../failures.ts";
import { EVERYTHING, topics } from "../store/changes.ts";
import { coursesBy, publishCourse, readCourse, takeDownCourse } from "../store/courses.ts";
import {
  addGroupCourse,
  readGroupCourses,
  removeGroupCourse,
  setMakerOnly,
} from "../store/group_courses.ts";
import { findGroup } from "../store/groups.ts";
import { ensurePlayer, findPlayer, playerWith } from "../store/players.ts";
import { addRun } from "../store/runs.ts";
import { type Endpoint, endpoint } from "./endpoint.ts";
import { inGroup } from "./groups.ts";

export const courseEndpoints: Endpoint[] = [
  endpoint({
    method: "POST",
    path: "/courses",
    summary: "Publish a cleared run's course as the sender's. That run's time is its ace medal.",
    input: PublishRequest,
    answer: CourseRecord,
    status: 201,
    others: {
      200: "The course was published before, or is the arcade's own. The run is kept.",
      409: "The player has published too many courses.",
      422: "The replay is damaged, or does not clear a course.",
    },
    async handle(call): Promise<CourseRecord> {
      const { store, checker, input, key, address, invitation, nickname, now } = call;
      const run = await checker.check(input.replay, key, address);
      const { course } = run;
      if (!course) throw new Refusal(422, because.notCourseRun(), { code: "bad-replay" });
      const { isNew, record } = await store.write(async (sql) => {
        const maker = await ensurePlayer(sql, key, nickname(), invitation);
        const { receipt, changed } = await addRun(sql, maker, run, now);
        const isNew = await publishCourse(sql, course, { ...receipt, player: maker.id }, now);
        return { isNew, changed, record: await readCourse(sql, course.id) };
      }, ({ changed }) => [...changed, topics.course(course.id)]);
      if (!isNew) call.status = 200;
      return record;
    },
  }),
  endpoint({
    method: "GET",
    path: "/courses/:id",
    summary: "A course, with its maker and the run to beat.",
    public: true,
    answer: CourseRecord,
    handle: ({ store, params }) => store.read((sql) => readCourse(sql, params.id)),
  }),
  endpoint({
    method: "GET",
    path: "/me/courses",
    summary: "The courses that the player has published.",
    answer: OwnCourses,
    others: { 404: "No player has this secret yet." },
    handle: ({ store, key }) =>
      store.read(async (sql) => ({
        courses: await coursesBy(sql, (await findPlayer(sql, key)).id),
      })),
  }),
  endpoint({
    method: "DELETE",
    path: "/me/courses/:id",
    summary: "Take down a course that the player has published. Any other is left as it is.",
    async handle({ store, key, params }): Promise<void> {
      await store.write(async (sql) => {
        const player = await playerWith(sql, key);
        return player && await takeDownCourse(sql, params.id, player.id);
      }, (taken) => taken ? [EVERYTHING] : []);
    },
  }),
  endpoint({
    method: "GET",
    path: "/groups/:code/courses",
    summary: "A group's courses, and who holds each.",
    public: true,
    input: GroupCoursesQuery,
    answer: GroupCourses,
    handle: ({ store, params, input, shows }) =>
      store.read(async (sql) => {
        const group = await findGroup(sql, params.code);
        const answer = await readGroupCourses(sql, group, input.player);
        shows.push(topics.group(group.id), topics.playing(group.id), topics.names, topics.groups);
        shows.push(...answer.courses.map(({ id }) => topics.course(id)));
        return answer;
      }),
  }),
  endpoint({
    method: "POST",
    path: "/groups/:code/courses",
    summary: "Add a course to a group.",
    input: AddCourseRequest,
    answer: GroupCourses,
    others: {
      403: "The sender is no member, or only the group's owner can add.",
      409: "The group has too many courses.",
    },
    handle: (call) =>
      inGroup(call, async (sql, group, sender) => {
        await addGroupCourse(sql, group, sender, call.input.course, call.now);
        return readGroupCourses(sql, group, sender);
      }),
  }),
  endpoint({
    method: "PATCH",
    path: "/groups/:code/courses",
    summary: "Let only the group's owner add courses, or every member.",
    input: GroupCoursesRequest,
    answer: GroupCourses,
    others: { 403: "The sender is not the group's owner." },
    handle: (call) =>
      inGroup(call, async (sql, group, sender) => {
        await setMakerOnly(sql, group, sender, call.input.makerOnly);
        return readGroupCourses(sql, group, sender);
      }),
  }),
  endpoint({
    method: "DELETE",
    path: "/groups/:code/courses/:id",
    summary: "Take a course out of a group.",
    others: { 403: "The sender neither added it nor made the group." },
    handle: (call) =>
      inGroup(call, (sql, group, sender) => removeGroupCourse(sql, group, sender, call.params.id)),
  }),
];

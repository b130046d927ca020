import { openArcade } from "../browser/arcade.ts";
import { slowPhone } from "./phone.ts";
const a = await openArcade();
for (let r=0;r<3;r++){
const { page, context } = await slowPhone(a, {});
const b = context.browser();
await b.startTracing(page,{categories:["devtools.timeline","toplevel","gpu","v8.execute","loading","blink.user_timing", ...(Deno.args[2]??"").split(",").filter(Boolean)]});
await page.goto(`${a.host.origin}/play/${Deno.args[0]}`, { waitUntil: "commit" });
await new Promise(r=>setTimeout(r,2000));
const ev = JSON.parse((await b.stopTracing()).toString()).traceEvents;
await context.close();
if(r<2) continue;
const names={}; for(const e of ev) if(e.name=="thread_name") names[e.pid+":"+e.tid]=e.args.name;
const t0=Math.min(...ev.filter(e=>e.name=="ResourceWillSendRequest"||e.name=="ResourceSendRequest").map(e=>e.ts));
for(const e of ev.filter(e=>e.ph=="X"&&e.dur>+Deno.args[1]*1000&&e.ts>t0&&e.ts<t0+1300e3 && !/ThreadController|RunTask|Receive mojo|SimpleWatcher/.test(e.name) || /ResourceFinish|ResourceSendRequest/.test(e.name)&&e.ts<t0+1300e3).sort((a,b)=>a.ts-b.ts)) console.log(((e.ts-t0)/1000).toFixed(0).padStart(5),(e.dur/1000).toFixed(0).padStart(4),((e.tdur??0)/1000).toFixed(0).padStart(4),names[e.pid+":"+e.tid]?.slice(0,14),e.name,(e.args?.data?.url??"").slice(-20),e.args?.data?.functionName??"");
}
await a.close();

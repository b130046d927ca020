/** The house's run of each course of the Tour, as the solver found it. */

export const ROUTES = [
  "rFSlGIjGuClGSpFc9EmBpFIlGkCrFIN4CrFuCPSjGcNSlGwBjGuCpFO",
  "jGwBlGwBrF6BpFmB3F6BlGcjGSpF4CrFS3FuCjGIlGSrF4CpFL",
  "3FsDpF6BrFwB3FmBBuCjGwBlGI9EmBB6B9EmBpFIjGcB4C3F6B9EmBBc9EwBpFB",
];

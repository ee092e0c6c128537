export const Explore = () => null;
export const ExploreOverlays = () => null;

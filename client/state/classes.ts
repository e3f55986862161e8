export const teacherClasses = (): { code: string; title: string }[] => [];
export const rememberedCard = (): { name: string } | undefined => undefined;

import { projectOf } from './project.fixture.ts';

export const climbProject = () => projectOf('Climb', ['tests/arcade/climb']);

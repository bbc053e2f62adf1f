import { render } from 'preact';
import { App } from './app.js';
import { releaseClickedControls } from './controls/use-keys.js';
import { loadUserFiles } from './view/user-files.js';
import './styles/theme.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/panels.css';
import './styles/explainers.css';
import './styles/workbench.css';
import './styles/pictures.css';
import './styles/maps.css';
import './styles/cube.css';
import './styles/charts.css';
import './styles/embedded.css';

releaseClickedControls();
void loadUserFiles().then(() => render(<App />, document.getElementById('app')!));
